/** Why a run may not become the baseline. Each reason says what to do instead. */
import { StillgoodError } from "../common/errors.ts";
import type { Evidence, Run } from "../run/run.ts";
import { type Snapshot } from "../suite/setup.ts";
import type { Suite } from "../suite/suite.ts";
export declare function refusal(reason: string): StillgoodError;
export declare function refuse(reason: string | undefined): void;
/** Undefined where something that names a suite and tenant belongs to this suite. */
export declare function foreignTo(suite: Suite, other: {
    suite: string;
    tenant?: string;
}): string | undefined;
/** What differs between the configuration behind some evidence and today's, in a few words. */
export declare function configDifference(then: Evidence, today: Snapshot): string | undefined;
/** Undefined where a run was made from today's suite, apart from cases that were set aside since. */
export declare function mismatchOf(run: Run, suite: Suite, today: Snapshot): string | undefined;
export declare function runRefusal(run: Run, suite: Suite, today: Snapshot): string | undefined;
export declare function evidenceRefusal(run: Run, suite: Suite, ids: readonly string[]): string | undefined;
export declare function tooFewCases({ cases, coverage }: Suite): string | undefined;
export declare function undecidedRefusal(run: Run, suite: Suite, ids: readonly string[]): string | undefined;
