import * as z from "zod";
export declare const containsCheck: import("../check.ts").CheckType<z.ZodObject<{
    type: z.ZodLiteral<"contains">;
} & {
    value: z.ZodOptional<z.ZodUnknown>;
    any: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../../common/spelled.ts").Spelled, import("../../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../../common/spelled.ts").Spelled>>>, z.ZodString]>>;
    all: z.ZodOptional<z.ZodUnion<readonly [z.ZodArray<z.ZodPipe<z.ZodUnion<readonly [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodCustom<import("../../common/spelled.ts").Spelled, import("../../common/spelled.ts").Spelled>]>, z.ZodTransform<string, string | number | boolean | import("../../common/spelled.ts").Spelled>>>, z.ZodString]>>;
    ignoreCase: z.ZodOptional<z.ZodBoolean>;
} & {
    id: z.ZodOptional<z.ZodString>;
    on: z.ZodOptional<z.ZodString>;
    not: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strict>>;
