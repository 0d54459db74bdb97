export declare const moduleTarget: import("zod").ZodPipe<import("zod").ZodObject<{
    module: import("zod").ZodString;
    python: import("zod").ZodOptional<import("zod").ZodString>;
    observe: import("zod").ZodOptional<import("zod").ZodUnion<readonly [import("zod").ZodBoolean, import("zod").ZodRecord<import("zod").ZodString, import("zod").ZodString>]>>;
    timeout: import("zod").ZodOptional<import("zod").ZodNumber>;
    price: import("zod").ZodOptional<import("zod").ZodObject<{
        input: import("zod").ZodNumber;
        output: import("zod").ZodNumber;
        cacheRead: import("zod").ZodOptional<import("zod").ZodNumber>;
        cacheWrite: import("zod").ZodOptional<import("zod").ZodNumber>;
    }, import("zod/v4/core").$strict>>;
}, import("zod/v4/core").$strict>, import("zod").ZodTransform<import("../definition.ts").LoadTarget, {
    module: string;
    python?: string | undefined;
    observe?: boolean | Record<string, string> | undefined;
    timeout?: number | undefined;
    price?: {
        input: number;
        output: number;
        cacheRead?: number | undefined;
        cacheWrite?: number | undefined;
    } | undefined;
}>>;
