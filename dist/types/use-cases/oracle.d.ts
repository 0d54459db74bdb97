import type { Samples } from "../run/run.ts";
import type { CheckOf } from "../suite/checks.ts";
import type { Judge, Suite } from "../suite/suite.ts";
import type { Exchange } from "../verdicts/exchange.ts";
import { type Options } from "./session.ts";
interface Question {
    check: CheckOf<"rubric">;
    subject: unknown;
    exchange: Exchange;
    /** Undefined where a stronger judge is to give it. */
    label?: "pass" | "fail";
}
/** People's labels. A row with the id of a case takes that case's variables, unless it has its own. */
export declare function labelledOutputs(suite: Suite, judge: Judge, path: string): Question[];
/** Up to `most` different stored outputs for each family, picked by hash so that the choice is repeatable. */
export declare function storedOutputs(suite: Suite, judge: Judge, most: number, { replies, store }: Options & {
    replies?: Samples;
}): Promise<Question[]>;
export {};
