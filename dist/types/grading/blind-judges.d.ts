import { Grading } from "./grading.ts";
import { type Spending } from "../evidence/tally.ts";
export declare function blindJudgeProblem(grading: Grading, spending: Spending): Promise<string | undefined>;
