import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { type CaseEntry } from "../evidence/snapshot.ts";
import { type Approval } from "./approve.ts";
import { type Baseline } from "./format.ts";
/** The cases that an old baseline lacks. It throws where they cannot be added to it. */
export declare function casesToAdd({ suite, today }: Session, old: Baseline): CaseEntry[];
export declare const NOTHING_TO_ADD_TO = "this suite has no baseline to add to. Run `stillgood accept`, which draws new samples.";
export declare function approveAdditions(session: Session, cases: CaseEntry[], runs: readonly Run[], approval: Approval & {
    previous: Baseline;
}): Baseline;
/** Whether all that differs from the baseline is that some cases are new. */
export declare function hasOnlyAdditions(session: Session, old: Baseline): boolean;
