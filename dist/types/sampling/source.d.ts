/** Where a run's replies come from: a live target, or a recording of which no row may count twice. */
import type { Suite } from "../suite/suite.ts";
import { Recording } from "../targets/recording.ts";
import type { Target } from "../targets/target.ts";
import type { Provenance } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
export interface Source {
    target: Target;
    /** Undefined for a live target, whose every run is new evidence. */
    provenance?: Provenance;
}
/** Undefined where the target is live. */
export declare function recordingOf({ target, cases, samples }: Suite): Recording | undefined;
/** For one run, which may carry on from an earlier one. */
export declare function openSource(session: Session, earlier?: Run): Promise<Source>;
/** For several runs. A recording that is too short to share out gives each the same rows, and the same provenance. */
export declare function openSources(session: Session, runs: number, earlier: readonly Run[]): Promise<Source[]>;
