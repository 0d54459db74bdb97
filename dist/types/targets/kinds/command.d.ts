export declare const commandTarget: import("zod").ZodPipe<import("zod").ZodObject<{
    command: import("zod").ZodArray<import("zod").ZodPipe<import("zod").ZodUnion<readonly [import("zod").ZodString, import("zod").ZodNumber, import("zod").ZodBoolean, import("zod").ZodCustom<import("../../common/spelled.ts").Spelled, import("../../common/spelled.ts").Spelled>]>, import("zod").ZodTransform<string, string | number | boolean | import("../../common/spelled.ts").Spelled>>>;
    observe: import("zod").ZodOptional<import("zod").ZodUnion<readonly [import("zod").ZodBoolean, import("zod").ZodRecord<import("zod").ZodString, import("zod").ZodString>]>>;
    timeout: import("zod").ZodOptional<import("zod").ZodNumber>;
    price: import("zod").ZodOptional<import("zod").ZodObject<{
        input: import("zod").ZodNumber;
        output: import("zod").ZodNumber;
        cacheRead: import("zod").ZodOptional<import("zod").ZodNumber>;
        cacheWrite: import("zod").ZodOptional<import("zod").ZodNumber>;
    }, import("zod/v4/core").$strict>>;
}, import("zod/v4/core").$strict>, import("zod").ZodTransform<import("../definition.ts").LoadTarget, {
    command: string[];
    observe?: boolean | Record<string, string> | undefined;
    timeout?: number | undefined;
    price?: {
        input: number;
        output: number;
        cacheRead?: number | undefined;
        cacheWrite?: number | undefined;
    } | undefined;
}>>;
