import { Grading } from "./grading.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { type Spending } from "../evidence/tally.ts";
/** Tries each rubric that is judged anew, and has failed no real reply, on some that are bad on purpose. `approved` is `before` as it was stored. */
export declare function lenientJudgeProblem(grading: Grading, before: Evidence, after: Evidence, approved: Evidence, spending: Spending): Promise<string | undefined>;
