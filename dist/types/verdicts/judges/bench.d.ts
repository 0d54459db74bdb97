import type { CheckOf } from "../../suite/checks.ts";
import { type Setup } from "../../suite/setup.ts";
import type { Judge } from "../../suite/suite.ts";
import { type TargetContext } from "../../targets/target.ts";
import type { Exchange } from "../exchange.ts";
import type { CheckResult, Finding } from "../verdict.ts";
import { type Reviews } from "./reviews.ts";
type RubricCheck = CheckOf<"rubric">;
export interface JudgeBench {
    /** By the judge that the case's family is routed to. */
    judge(check: RubricCheck, subject: unknown, exchange: Exchange, earlier: readonly CheckResult[]): Promise<Finding>;
    /** By one named judge, whatever the routes say. */
    judgeBy(name: string, check: RubricCheck, subject: unknown, exchange: Exchange): Promise<Finding>;
    /** Set once a judge has stopped answering altogether. */
    outage?: string;
}
export declare function openBench(judges: readonly Judge[], routes: Setup["routes"], reviews: Reviews, context: TargetContext): Promise<JudgeBench>;
export declare function routedJudge(name: string, family: string | undefined, routes: Setup["routes"]): string;
export {};
