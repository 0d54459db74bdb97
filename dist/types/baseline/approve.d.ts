import { Run } from "../evidence/run.ts";
import { type Session } from "../session/session.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import type { Baseline } from "./format.ts";
export interface Approval {
    note?: string;
    previous?: Baseline;
    /** The hashes of other baselines that the new one supersedes. */
    ancestors: readonly string[];
}
/** The baseline that these runs make for the cases in `today`, or an error that says why they make none. */
export declare function approve(session: Session, today: Snapshot, given: readonly Run[], { note, previous, ancestors }: Approval): Baseline;
