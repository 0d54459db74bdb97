import type { JudgePanel, StoredJudgements } from "../judges/panel.ts";
import { type AnswerConfig } from "../model/answer.ts";
import type { CaseData, Exchange } from "../model/case.ts";
import type { Grade } from "../model/verdict.ts";
import type { TargetContext } from "../targets/target.ts";
import { type Check } from "./check.ts";
export type CheckedCase = CaseData & {
    checks: readonly Check[];
};
/** What a stored reply brings along when it is graded again. */
export interface Earlier {
    grade: Grade;
    /** Unset where the judges are to be asked afresh. */
    judgements?: StoredJudgements;
    /** Set where its secrets were blanked: whether they could be put back. */
    secrets?: "restored" | "lost";
}
export type Grader = (exchange: Exchange<CheckedCase>, earlier?: Earlier) => Promise<Grade>;
/** The parts of a suite that decide a verdict. */
export interface GradedSuite {
    answer?: AnswerConfig;
    positive?: string;
    refusals: readonly string[];
    cases: readonly CheckedCase[];
}
/** Every check that some sampled case uses, once each. */
export declare function allChecks({ cases }: Pick<GradedSuite, "cases">): Check[];
export declare function openGrader(suite: GradedSuite, judges: JudgePanel, context: TargetContext): Promise<Grader>;
