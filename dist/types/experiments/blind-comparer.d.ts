import { Grading } from "../run/grading.ts";
import { type Spending } from "../run/tally.ts";
export declare function blindComparerProblem(grading: Grading, spending: Spending): Promise<string | undefined>;
