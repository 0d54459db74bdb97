import * as z from "zod";
import type { Run } from "./run.ts";
/** One full run in the trends: numbers and hashes, and no text of any prompt or reply. */
export declare const historyPointSchema: z.ZodObject<{
    format: z.ZodLiteral<1>;
    run: z.ZodString;
    at: z.ZodString;
    commit: z.ZodOptional<z.ZodString>;
    outcome: z.ZodOptional<z.ZodString>;
    baseline: z.ZodOptional<z.ZodString>;
    ruler: z.ZodOptional<z.ZodString>;
    metrics: z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodNumber>>;
}, z.core.$strip>;
export type HistoryPoint = z.output<typeof historyPointSchema>;
export declare function historyPointOf(run: Run, outcome?: string): HistoryPoint;
