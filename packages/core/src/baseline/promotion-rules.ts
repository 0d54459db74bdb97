/** Why a run may not become the baseline. Each reason says what to do instead. */
import { loneShardProblem, mismatchOf, observingMismatch } from "../changes/mismatch.ts";
import { StillgoodError } from "../common/errors.ts";
import { exceeds } from "../common/numbers.ts";
import { percent, plural, quote, quoteList } from "../common/words.ts";
import { reviewBlocker } from "../judges/reviews.ts";
import { caseResultOf, lostShare } from "../evidence/case-result.ts";
import { tooFewCases } from "../sampling/plan.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { RunHeader } from "../evidence/records.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import type { Suite } from "../suite/suite.ts";
import { CALIBRATION_RUNS } from "./build.ts";
import type { Baseline } from "./format.ts";
import { firstBatch } from "./median.ts";
import { type Migration, unrecordedJudgeChanges } from "./migration.ts";

export const CALIBRATE_AGAIN = "Run `stillgood accept`, which draws new samples.";

export function promotionError(reason: string): StillgoodError {
  return new StillgoodError("refused-promotion", `No new baseline was saved: ${reason}`);
}

export function stopPromotionIf(problem: string | undefined): void {
  if (problem !== undefined) throw promotionError(problem);
}

/** Why these runs may not be promoted, as far as that shows before the median is chosen. */
export function runsProblem(runs: readonly Run[], session: Session): string | undefined {
  if (runs.length === 0) return "there is no run to promote. Run `stillgood calibrate` first.";
  if (!runs.every((run) => run instanceof Run))
    return "give it the runs that `calibrate` or `run` returned, or that a store loaded.";
  // Outputs that wait for a person fail coverage too, and sampling again would not mend that.
  const problems = runs.map((run) => reviewBlocker(run.evidence.awaitingReview) ?? runProblem(run, session));
  return problems.find(Boolean) ?? tooFewCases(session.suite);
}

export function newJudgeProblem(
  previous: Baseline | undefined,
  next: Evidence,
  migrations: readonly Migration[],
): string | undefined {
  const changes = previous ? unrecordedJudgeChanges(previous, next, migrations) : [];
  if (changes.length === 0) return undefined;
  return `the judge or rubric changed, and no migration note records why. ${changes.slice(0, 3).join(" ")} Run \`stillgood judge migrate --note "why"\` first.`;
}

/** Why a bare `promote` may not take the latest calibration, given the headers of its runs. */
export function calibrationProblem(
  headers: readonly RunHeader[],
  present: Baseline | undefined,
): string | undefined {
  if (headers.length < CALIBRATION_RUNS) {
    if (headers.length > 0)
      return "the latest calibration did not finish. Continue it with `stillgood calibrate --resume`.";
    return `there is no calibration, and one good run may be luck. Run \`stillgood calibrate\` first, or name a run to promote it uncalibrated.`;
  }
  if (
    !present ||
    present.hash === headers[0]?.baseline ||
    headers.some(({ id }) => present.runs.includes(id))
  )
    return undefined;
  return "the baseline has changed since this calibration, so the two were never compared. Run `stillgood check`, then `stillgood calibrate` again.";
}

function runProblem(run: Run, session: Session): string | undefined {
  const { kind } = run.header;
  const mismatch = mismatchOf(run, session) ?? observingMismatch(run);
  if (kind === "addition") return `run ${run.id} is partial: it holds only added cases. ${CALIBRATE_AGAIN}`;
  if (mismatch) return `${mismatch} ${CALIBRATE_AGAIN}`;
  return loneShardProblem(run) ?? partialRunProblem(run);
}

function partialRunProblem(run: Run): string | undefined {
  if (run.status === "stopped-early")
    return `run ${run.id} is partial: it stopped early, so its figures may be a little too high. ${CALIBRATE_AGAIN}`;
  if (run.status === "complete") return undefined;
  const advice =
    run.header.kind === "calibration" ? "Continue with `stillgood calibrate --resume`." : CALIBRATE_AGAIN;
  return `run ${run.id} is partial: ${run.why ?? "it was interrupted"}. ${advice}`;
}

export function evidenceProblem(run: Run, suite: Suite, ids: readonly string[]): string | undefined {
  if (run.status !== "complete") return partialRunProblem(run);
  const { share } = lostShare(ids.map((id) => firstBatch(run, id)));
  if (!exceeds(share, suite.coverage.maxLost)) return undefined;
  const [loss] = run.losses;
  const cause = loss ? `, mostly ${loss.verdict} (${quote(loss.reason, 300)})` : "";
  return `run ${run.id} lost too many samples: ${percent(share)} of them gave no answer to grade${cause}. Mend that first. ${CALIBRATE_AGAIN}`;
}

export function undecidedProblem(run: Run, suite: Suite, ids: readonly string[]): string | undefined {
  const undecided = ids.filter(
    (id) => caseResultOf(firstBatch(run, id), suite.minAgreement).passed === undefined,
  );
  if (undecided.length === 0) return undefined;
  const verdicts = firstBatch(run, undecided[0]!).map(({ verdict }) => verdict);
  return (
    `run ${run.id} has ${plural(undecided.length, "undecided case")}: ${quoteList(undecided, 20)}. Such a case neither clearly passes nor fails. ` +
    `The first one's samples were: ${verdicts.join(", ")}. See why with \`stillgood show CASE\`. ` +
    `Then mend the cause, ${suite.samples % 2 === 0 ? "use an odd number of `samples`, " : ""}` +
    `${suite.minAgreement === undefined ? "" : "lower `minAgreement`, "}or set each aside with \`skip: reason\`.`
  );
}
