import * as z from "zod";
export declare const regexCheck: import("../check.ts").CheckType<z.ZodObject<{
    type: z.ZodLiteral<"regex">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    flags: z.ZodOptional<z.ZodString>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>>;
