import { type Inheritance } from "../sampling/continuation.ts";
import { Grading } from "../grading/grading.ts";
import { type RunHeader } from "../evidence/records.ts";
import { Run, RunLog } from "../evidence/run.ts";
import { Sampler } from "../sampling/sampler.ts";
import type { Samples } from "../evidence/samples.ts";
import type { Session } from "../session/session.ts";
import type { Source } from "../sampling/source.ts";
import { Store } from "../store/store.ts";
export type RunDetails = Pick<RunHeader, "kind"> & Partial<RunHeader>;
/** Starts a run, with what it inherits from the runs that it continues or joins. Without a store, git is not asked. */
export declare function startRun(session: Session, store: Store | undefined, details: RunDetails, snapshot?: import("../evidence/snapshot.ts").Snapshot, inherited?: readonly Inheritance[]): Promise<RunLog>;
/** Starts a run that draws from `source`, and carries on from `earlier`, or else starts with `samples`. */
export declare function startSampling(grading: Grading, store: Store | undefined, source: Source, details: RunDetails, earlier?: Run, samples?: Samples): Promise<Sampler>;
/** A copy of a run, in its place, with its unjudged samples judged again and its verdicts brought up to date. */
export declare function gradedAgain(grading: Grading, store: Store | undefined, run: Run): Promise<Run>;
export declare function addedToTrends(store: Store | undefined, run: Run, outcome?: string): Run;
