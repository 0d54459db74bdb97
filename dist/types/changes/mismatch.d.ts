import { type Evidence, Run } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import { type Snapshot } from "../run/snapshot.ts";
import type { Suite } from "../suite/suite.ts";
/** Undefined where something that names a suite and tenant belongs to this suite. */
export declare function foreignTo(suite: Suite, other: {
    suite: string;
    tenant?: string;
}): string | undefined;
/** What differs between the configuration behind some evidence and today's, in a few words. */
export declare function configDifference(then: Evidence, today: Snapshot): string | undefined;
/** Undefined where a run was made from today's suite, apart from cases that were set aside since. */
export declare function mismatchOf(run: Run, suite: Suite, today: Snapshot): string | undefined;
export declare function requireResumable(run: Run, { suite, today }: Session): void;
export declare function requireSameSuite(suite: Suite, { id, evidence }: Run): void;
export declare function loneShardProblem({ id, evidence }: Run): string | undefined;
/** A stored run says nothing about a prompt or target that was edited after it. */
export declare function staleRunProblem({ id, evidence }: Run, today: Snapshot): string | undefined;
