/** What the CLI and the Action use beyond the library. It is not published, and changes freely. */
export * from "./index.ts";
export { moveBetween } from "./baseline/move.ts";
export { codeOf, explainError, messageOf } from "./common/errors.ts";
export { parseDotenv, readText, relativePath, repositoryRoot, shown } from "./common/files.ts";
export { keepHeapSmall } from "./common/heap.ts";
export { parse } from "./common/parse.ts";
export { asText, hashOf, isRecord, unique } from "./common/values.ts";
export { forLog, plural, quote, quoteList } from "./common/words.ts";
export { gateKey } from "./compare/gates.ts";
export { movedBaselineReport, renewalReport } from "./report/baseline-reports.ts";
export { caseReport } from "./report/case-report.ts";
export { type Block, drawSentence, list, type Report, SHRINKING, text } from "./report/document.ts";
export { suiteName } from "./report/figures.ts";
export { auditReport, migrationReport } from "./report/judge-reports.ts";
export { metricsTable, runReport } from "./report/run-report.ts";
export { historyReport } from "./report/trends.ts";
export { type HistoryPoint, historyPointOf } from "./run/history.ts";
export { Budget } from "./sampling/budget.ts";
export { hashesIn, parseBaseline, repliesFor, repliesPathOf } from "./store/baseline-files.ts";
export { HISTORY_BRANCH, parseHistory, renamedError } from "./store/store.ts";
export {
  type Assertion,
  assertionInCell,
  assertionSchema,
  checkFromAssertion,
  isAssertionColumn,
} from "./suite/assertions.ts";
export { readRows } from "./suite/case-files.ts";
export { SuiteFiles } from "./suite/suite-files.ts";
export { suiteNameIn } from "./suite/suite.ts";
export { parseYaml, toYaml } from "./suite/yaml.ts";
export { findShards } from "./use-cases/merge.ts";
export { latestCalibration } from "./use-cases/promote.ts";
export { renewBaseline } from "./use-cases/renew.ts";
export { requireKeys } from "./use-cases/validate.ts";
export { showCase } from "./use-cases/show.ts";
export { isAffectedBy, watchProblem } from "./suite/watch.ts";
