import type { CheckOf } from "../../suite/checks.ts";
import type { Message, TargetContext, TargetInput, ToolCall } from "../../targets/target.ts";
import type { Observation } from "./built-in.ts";
export interface CustomCheckInput extends Pick<TargetInput, "id" | "vars"> {
    output: string;
    /** The part of the reply that `on` names; by default, the answer. */
    answer: unknown;
    expected: unknown;
    /** The check's own `value`, with the case's variables filled in. */
    value: unknown;
    toolCalls: ToolCall[];
    metadata: unknown;
    transcript: Message[];
}
export type CustomCheckOutput = boolean | number | {
    pass?: boolean;
    score?: number;
    reason?: string;
};
export type CustomCheck = (input: CustomCheckInput) => CustomCheckOutput | Promise<CustomCheckOutput>;
export declare function customCheck(check: CheckOf<"custom">, context: TargetContext): Promise<(input: CustomCheckInput) => Promise<Observation>>;
