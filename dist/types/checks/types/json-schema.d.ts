/** A reply that breaks its format is malformed, not wrong. */
export declare const jsonSchemaCheck: import("../check.ts").CheckType<import("zod").ZodObject<{
    type: import("zod").ZodLiteral<"json-schema">;
} & {
    schema: import("zod").ZodOptional<import("zod").ZodUnion<readonly [import("zod").ZodString, import("zod").ZodRecord<import("zod").ZodString, import("zod").ZodUnknown>]>>;
} & {
    id: import("zod").ZodOptional<import("zod").ZodString>;
    on: import("zod").ZodOptional<import("zod").ZodString>;
    not: import("zod").ZodOptional<import("zod").ZodBoolean>;
}, import("zod/v4/core").$strict>>;
