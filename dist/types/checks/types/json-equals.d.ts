import * as z from "zod";
export declare const jsonEqualsCheck: import("../check.ts").CheckType<z.ZodObject<{
    type: z.ZodLiteral<"json-equals">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    subset: z.ZodOptional<z.ZodBoolean>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>>;
