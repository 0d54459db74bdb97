import * as z from "zod";
import type { Evidence } from "./evidence.ts";
import { type Run } from "./run.ts";
import { type Snapshot } from "./snapshot.ts";
import { type Paid } from "./spend-record.ts";
/** One run in the trends: numbers and hashes, and no text of any prompt or reply. */
export declare const historyPointSchema: z.ZodObject<{
    format: z.ZodLiteral<1 | 2 | 3>;
    run: z.ZodString;
    at: z.ZodString;
    commit: z.ZodOptional<z.ZodString>;
    outcome: z.ZodOptional<z.ZodString>;
    mayStopEarly: z.ZodOptional<z.ZodBoolean>;
    baseline: z.ZodOptional<z.ZodString>;
    ruler: z.ZodOptional<z.ZodString>;
    spent: z.ZodOptional<z.ZodObject<{
        calls: z.ZodInt;
        costUsd: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>>;
    metrics: z.ZodRecord<z.ZodString, z.ZodNullable<z.ZodNumber>>;
}, z.core.$strip>;
export type HistoryPoint = z.output<typeof historyPointSchema>;
/** `judgedBy` is for a run that has been graded again since. */
export declare function historyPointOf(run: Run, outcome?: string, judgedBy?: Snapshot & Pick<Evidence, "served">): HistoryPoint;
/** A shard, or a run that stopped early, would be drawn as a change in quality. Reused samples are no news. */
export declare function isWholeRun({ status, header, hasReused }: Run): boolean;
/** One night a week draws full samples, for the trends. Half a day is allowed for a schedule that runs late. */
export declare function isFullNightDue(history: readonly HistoryPoint[], now: Date): boolean;
/** Every night that reached an outcome is recorded, an outage too. */
export declare function nightlyPoints(run: Run, outcome: string, wasFull: boolean, spent?: Paid): HistoryPoint[];
