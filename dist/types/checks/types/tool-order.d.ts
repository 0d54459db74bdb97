import * as z from "zod";
export declare const toolOrderCheck: import("../check.ts").CheckType<z.ZodObject<{
    type: z.ZodLiteral<"tool-order">;
} & {
    value: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodString>, z.ZodString]>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>>;
