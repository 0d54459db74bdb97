import type { Comparison } from "../comparison/comparison.ts";
import type { Run } from "../evidence/run.ts";
import type { Spending } from "../evidence/tally.ts";
import { type Block, type Report } from "./document.ts";
import type { Paid } from "../evidence/spend-record.ts";
export declare function runReport(run: Run): Report;
export declare function metricsTable({ metrics }: Pick<Run, "metrics">): Block[];
/** Why samples were lost, the commonest reason of each kind. */
export declare function lossLines({ losses, verdicts }: Run): string[];
export declare function decorationLine(runs: readonly Run[]): string | false;
export declare function tallyLine(run: Run, { verdicts, rescoringUsage: rescoring }?: Pick<Comparison, "verdicts" | "rescoringUsage">): string;
export declare function rescoringLine(spent: Spending): string;
/** The last line of a result that has no tally of its own. */
export declare function costSentence(paid: Paid): string | false;
export declare function spentLine(unit: string, { calls, costUsd }: Pick<Spending, "calls" | "costUsd">): string;
