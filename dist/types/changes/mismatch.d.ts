import type { Evidence } from "../evidence/evidence.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { type Snapshot } from "../evidence/snapshot.ts";
import type { Suite } from "../suite/suite.ts";
import { type Revision } from "./change.ts";
/** Undefined where something that names a suite and tenant belongs to this suite. */
export declare function foreignTo(suite: Suite, other: {
    suite: string;
    tenant?: string;
}): string | undefined;
/** What differs between the configuration behind some evidence and today's, in a few words. */
export declare function configDifference(then: Evidence, today: Snapshot): string | undefined;
/** Whether some evidence comes from today's prompts, settings and app. Its cases may differ. */
export declare function isSameFeature(then: Evidence, revision: Revision, session: Session): boolean;
/** Undefined where a run's verdicts follow the wire, or the app's own word, as new ones would. */
export declare function observingMismatch({ id, sent }: Run, gradesAsReturned?: boolean): string | undefined;
/** Undefined where a run was made from today's suite, apart from cases that were set aside since. */
export declare function mismatchOf(run: Run, session: Session): string | undefined;
export declare function requireResumable(run: Run, session: Session): void;
export declare function requireSameSuite(suite: Suite, { id, header }: Run): void;
export declare function loneShardProblem({ id, header }: Run): string | undefined;
export declare function reusedRunProblem({ id, hasReused }: Run): string | undefined;
/** A stored run says nothing about a prompt or target that was edited after it. */
export declare function staleRunProblem({ id, evidence, header }: Run, session: Session): string | undefined;
