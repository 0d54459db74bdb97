import * as z from "zod";
export declare const numberCheck: import("../check.ts").CheckType<z.ZodObject<{
    type: z.ZodLiteral<"number">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    tolerance: z.ZodOptional<z.ZodNumber>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>>;
