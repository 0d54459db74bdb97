import * as z from "zod";
import type { TargetFunction } from "../target.ts";
export declare const functionTarget: z.ZodPipe<z.ZodUnion<readonly [z.ZodObject<{
    function: z.ZodCustom<TargetFunction, TargetFunction>;
    timeout: z.ZodOptional<z.ZodNumber>;
    price: z.ZodOptional<z.ZodObject<{
        input: z.ZodNumber;
        output: z.ZodNumber;
        cacheRead: z.ZodOptional<z.ZodNumber>;
        cacheWrite: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>;
}, z.core.$strict>, z.ZodCustom<TargetFunction, TargetFunction>]>, z.ZodTransform<import("../definition.ts").LoadTarget, TargetFunction | {
    function: TargetFunction;
    timeout?: number | undefined;
    price?: {
        input: number;
        output: number;
        cacheRead?: number | undefined;
        cacheWrite?: number | undefined;
    } | undefined;
}>>;
