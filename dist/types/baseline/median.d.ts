import type { SampleResult } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";
/** A fresh batch was drawn because the first looked bad, so only the first is a fair sample. */
export declare function firstBatch(run: Run, id: string): SampleResult[];
/** Without the runs that hold the same replies as an earlier one, such as a replay played twice. */
export declare function independent(runs: readonly Run[]): Run[];
/** The run that most often holds a case's middle score; on a tie the cheaper, and then the earlier. */
export declare function medianRun(runs: readonly Run[], ids: readonly string[]): Run;
