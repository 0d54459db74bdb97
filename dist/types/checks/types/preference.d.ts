import * as z from "zod";
/** It makes no reply wrong. Its wins and losses against the baseline's replies have a gate of their own. */
export declare const preferenceCheck: import("../check.ts").CheckType<z.ZodObject<{
    type: z.ZodLiteral<"preference">;
} & {
    judge: z.ZodString;
    rubric: z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        text: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        file: z.ZodString;
        trim: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>]>;
    revision: z.ZodOptional<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../../common/spelled.ts").Spelled, import("../../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../../common/spelled.ts").Spelled>>>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>>;
