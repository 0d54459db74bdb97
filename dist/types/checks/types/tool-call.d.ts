import * as z from "zod";
export declare const toolCallCheck: import("../check.ts").CheckType<z.ZodObject<{
    type: z.ZodLiteral<"tool-call">;
} & {
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodUnion<readonly [z.ZodRecord<z.ZodString, z.ZodUnknown>, z.ZodString]>>;
    count: z.ZodOptional<z.ZodUnion<readonly [z.ZodInt, z.ZodObject<{
        min: z.ZodOptional<z.ZodInt>;
        max: z.ZodOptional<z.ZodInt>;
    }, z.core.$strict>]>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>>;
