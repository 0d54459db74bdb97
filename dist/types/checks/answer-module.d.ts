import { type Answer, type AnswerConfig } from "../model/answer.ts";
import type { Exchange } from "../model/case.ts";
import type { TargetContext } from "../targets/target.ts";
export type AnswerReader = (exchange: Exchange) => Answer | Promise<Answer>;
/** The answer may also be whatever a module of the user's makes of the reply. Where that throws, there is none. */
export declare function openAnswerReader(answer: AnswerConfig | undefined, context: TargetContext): Promise<AnswerReader>;
