import { type Check } from "../suite/checks.ts";
import type { Suite } from "../suite/suite.ts";
import type { TargetContext } from "../targets/target.ts";
import { type Exchange } from "./exchange.ts";
import type { JudgeBench } from "./judges/bench.ts";
import type { CheckResult, Grade } from "./verdict.ts";
/** `earlier` holds judgements that need not be paid for again. */
export type Grader = (exchange: Exchange, earlier?: readonly CheckResult[]) => Promise<Grade>;
export declare function openGrader(suite: Suite, judges: JudgeBench, context: TargetContext): Promise<Grader>;
/** The part of a reply that a check looks at. */
export declare function subjectOf(check: Check, answer: unknown, exchange: Exchange): unknown;
