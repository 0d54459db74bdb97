import * as z from "zod";
import type { Message, ToolCall } from "../../model/message.ts";
import type { TargetInput } from "../../targets/target.ts";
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
export declare const customCheck: import("../check.ts").CheckType<z.ZodObject<{
    type: z.ZodLiteral<"custom">;
} & {
    module: z.ZodOptional<z.ZodString>;
    python: z.ZodOptional<z.ZodString>;
    command: z.ZodOptional<z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../../common/spelled.ts").Spelled, import("../../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../../common/spelled.ts").Spelled>>>>;
    function: z.ZodOptional<z.ZodCustom<CustomCheck, CustomCheck>>;
    value: z.ZodOptional<z.ZodUnknown>;
    threshold: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>, z.ZodTransform<number, string | number>>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>>;
