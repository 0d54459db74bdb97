export declare const similarityCheck: import("../check.ts").CheckType<import("zod").ZodObject<{
    type: import("zod").ZodLiteral<"similarity">;
} & {
    value: import("zod").ZodOptional<import("zod").ZodUnknown>;
    threshold: import("zod").ZodPipe<import("zod").ZodUnion<readonly [import("zod").ZodNumber, import("zod").ZodString]>, import("zod").ZodTransform<number, string | number>>;
} & {
    id: import("zod").ZodOptional<import("zod").ZodString>;
    on: import("zod").ZodOptional<import("zod").ZodString>;
    not: import("zod").ZodOptional<import("zod").ZodBoolean>;
}, import("zod/v4/core").$strict>>;
