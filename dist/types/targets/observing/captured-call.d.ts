/** One HTTP exchange between the user's app and a model's API, as it went over the wire. It is never stored as it is. */
import * as z from "zod";
export declare const capturedCallSchema: z.ZodObject<{
    url: z.ZodString;
    headersHash: z.ZodOptional<z.ZodString>;
    request: z.ZodObject<{
        headers: z.ZodRecord<z.ZodString, z.ZodString>;
        body: z.ZodString;
    }, z.core.$strip>;
    response: z.ZodOptional<z.ZodObject<{
        status: z.ZodInt;
        headers: z.ZodRecord<z.ZodString, z.ZodString>;
        body: z.ZodString;
    }, z.core.$strip>>;
    ending: z.ZodEnum<{
        abandoned: "abandoned";
        complete: "complete";
        failed: "failed";
        oversized: "oversized";
    }>;
    error: z.ZodOptional<z.ZodString>;
    startMs: z.ZodNumber;
    durationMs: z.ZodNumber;
}, z.core.$strip>;
export type CapturedCall = z.output<typeof capturedCallSchema>;
