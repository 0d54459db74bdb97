import type { Comparison } from "../comparison/comparison.ts";
import type { Run } from "../run/run.ts";
import type { Spending } from "../run/tally.ts";
import { type Block, type Report } from "./document.ts";
export declare function runReport(run: Run): Report;
export declare function metricsTable({ metrics }: Pick<Run, "metrics">): Block[];
/** Why samples were lost, the commonest reason of each kind. */
export declare function lossLines({ losses, verdicts }: Run): string[];
export declare function decorationLine(runs: readonly Run[]): string | false;
export declare function tallyLine(run: Run, { verdicts, rescoringUsage: rescoring }?: Pick<Comparison, "verdicts" | "rescoringUsage">): string;
export declare function rescoringLine(spent: Spending): string;
export declare function spentLine(unit: string, { calls, costUsd }: Pick<Spending, "calls" | "costUsd">): string;
