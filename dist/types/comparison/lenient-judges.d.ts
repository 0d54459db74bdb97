import type { Pair } from "../gate/pairs.ts";
import { Grading } from "../run/grading.ts";
import type { Evidence } from "../run/run.ts";
import { type Served } from "../run/served.ts";
import { type Spending } from "../run/tally.ts";
/** Tries each rubric that is judged anew, and has failed no real reply, on some that are bad on purpose. */
export declare function lenientJudgeProblem(grading: Grading, approved: Evidence, pairs: readonly Pair[], served: Served, spending: Spending): Promise<string | undefined>;
