import * as z from "zod";
export declare const lengthCheck: import("../check.ts").CheckType<z.ZodObject<{
    type: z.ZodLiteral<"length">;
} & {
    min: z.ZodOptional<z.ZodInt>;
    max: z.ZodOptional<z.ZodInt>;
    unit: z.ZodOptional<z.ZodEnum<{
        characters: "characters";
        words: "words";
    }>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>>;
