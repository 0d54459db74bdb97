import type { Comparison } from "../../comparison/comparison.ts";
import type { HistoryPoint } from "../../evidence/history.ts";
import type { Suite } from "../../suite/suite.ts";
export declare function toPage(suite: Suite, comparison: Comparison, history?: readonly HistoryPoint[]): Promise<string>;
