/** A model's parameters, by the same names for every API. */
import * as z from "zod";
export declare const paramsSchema: z.ZodObject<{
    temperature: z.ZodOptional<z.ZodNumber>;
    topP: z.ZodOptional<z.ZodNumber>;
    maxTokens: z.ZodOptional<z.ZodInt>;
    seed: z.ZodOptional<z.ZodInt>;
    stop: z.ZodOptional<z.ZodArray<z.ZodString>>;
    reasoningEffort: z.ZodOptional<z.ZodString>;
    toolChoice: z.ZodOptional<z.ZodString>;
    responseSchema: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>]>>;
    extra: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
}, z.core.$strict>;
export type Params = z.output<typeof paramsSchema>;
