export declare const refusalCheck: import("../check.ts").CheckType<import("zod").ZodObject<{
    type: import("zod").ZodLiteral<"refusal">;
} & {
    id: import("zod").ZodOptional<import("zod").ZodString>;
    on: import("zod").ZodOptional<import("zod").ZodString>;
    not: import("zod").ZodOptional<import("zod").ZodBoolean>;
}, import("zod/v4/core").$strict>>;
