/** What a front end needs beyond the library. It is not published, and changes freely. */
export * from "./index.ts";

// Use cases
export { type BaselineChoice, chooseBaseline } from "./baseline/choose.ts";
export { moveBetween } from "./baseline/move.ts";
export { placeholdersIn, variablesBehind, withoutFilling } from "./model/template.ts";
export { Budget } from "./session/budget.ts";
export { isFullNightDue, nightlyPoints } from "./evidence/history.ts";
export { type Paid, spendByMonth, totalPaid } from "./evidence/spend-record.ts";
export { mayReuse } from "./reuse/unchanged.ts";
export { changeSince } from "./store/change-since.ts";
export { readBaseCopy } from "./store/base-copy.ts";
export { hashesIn, repliesSizeOf } from "./store/baseline-files.ts";
export { findShards } from "./store/shard-files.ts";
export { HISTORY_BRANCH, parseHistory } from "./store/store.ts";
export { worstOutcome } from "./gate/result.ts";
export { gateKey } from "./suite/gate-config.ts";
export { blankedError } from "./model/redactor.ts";
export { OutputFilter } from "./suite/output-filter.ts";
export { isAffectedBy } from "./changes/relevance.ts";
export type { FetchCommit } from "./files/repository.ts";
export { watchProblem } from "./suite/watch.ts";
export { latestCalibration, requireCommittable } from "./use-cases/promote.ts";
export { showCase, showRun } from "./use-cases/show.ts";
export { requireKeys } from "./use-cases/validate.ts";

// Reports
export { ablationPlanLine, ablationReport } from "./report/ablation-report.ts";
export { evidenceSentence } from "./report/cause-report.ts";
export { acceptanceReport, changeReport, promotionReport, renewalReport } from "./report/baseline-reports.ts";
export { caseReport, partialRunReport } from "./report/case-report.ts";
export {
  asSection,
  drawSentence,
  followedBy,
  list,
  SHRINKING,
  text,
  withSuiteFile,
} from "./report/document.ts";
export { junitFor } from "./report/junit.ts";
export { skippedHeadline } from "./report/headline.ts";
export { suiteName } from "./report/figures.ts";
export { auditReport, migrationReport } from "./report/judge-reports.ts";
export { costSentence, rescoringLine, runReport } from "./report/run-report.ts";
export { historyReport } from "./report/trends.ts";
export { validationReport } from "./report/validation-report.ts";
