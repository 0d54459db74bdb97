export declare const replayTarget: import("zod").ZodPipe<import("zod").ZodObject<{
    replay: import("zod").ZodString;
    price: import("zod").ZodOptional<import("zod").ZodObject<{
        input: import("zod").ZodNumber;
        output: import("zod").ZodNumber;
        cacheRead: import("zod").ZodOptional<import("zod").ZodNumber>;
        cacheWrite: import("zod").ZodOptional<import("zod").ZodNumber>;
    }, import("zod/v4/core").$strict>>;
}, import("zod/v4/core").$strict>, import("zod").ZodTransform<import("../definition.ts").LoadTarget, {
    replay: string;
    price?: {
        input: number;
        output: number;
        cacheRead?: number | undefined;
        cacheWrite?: number | undefined;
    } | undefined;
}>>;
