/** Reasons why a pass would not count, because today's checks or judges may be unable to see a drop. */
import { differs } from "../changes/changes.ts";
import { exceeds } from "../common/numbers.ts";
import { percent } from "../common/words.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { measureResults } from "../evidence/metrics.ts";
import { sampledCases } from "../evidence/run.ts";
import type { Spending } from "../evidence/tally.ts";
import { compareEvidence } from "../gate/compare.ts";
import { metricName } from "../gate/metric-names.ts";
import { anyDrop } from "../gate/standards/pooled.ts";
import { COVERAGE } from "../gate/thresholds.ts";
import { blindJudgeProblem } from "../grading/blind-judges.ts";
import type { Grading } from "../grading/grading.ts";
import { lenientJudgeProblem } from "../grading/lenient-judges.ts";
import type { Session } from "../session/session.ts";
import { isOverallPassRate } from "../suite/gate-config.ts";
import type { Shift } from "./differences.ts";

/** The baseline as it was approved and under today's checks, and the new samples. */
export type GradedSides = Record<"approved" | "before" | "after", Evidence>;

/** New checks can fail nearly all of the baseline's replies. Both sides are then near zero, and nothing can fall. */
export function strictChecksProblem(rescored: readonly Shift[], after: Evidence): string | undefined {
  const passRate = rescored.find(isOverallPassRate);
  const [approved, kept] = [passRate?.before ?? 0, passRate?.after ?? 1];
  const now = measureResults("passRate", sampledCases(after)).value ?? 1;
  return !exceeds(kept, COVERAGE.leastKept * approved) && exceeds(COVERAGE.followed * approved, now)
    ? "today's checks fail most of this run's replies and nearly all of the baseline's, so a drop could not show"
    : undefined;
}

/** A bug in the code that reads or checks answers spoils both sides alike, so comparing them would not show it. */
export function editedCodeProblem(session: Session, { approved, before }: GradedSides): string | undefined {
  const changed = casesWithEditedCode(session, approved, before);
  if (changed.size === 0) return undefined;
  const sides = { today: session.today, before: approved, after: before, changed };
  const [gate] = compareEvidence(sides, anyDrop).failed;
  if (!gate) return undefined;
  const size = Math.abs(gate.baseline! - gate.current!);
  return (
    `your code that reads or checks answers was edited, and the baseline's own replies now do worse by it ` +
    `(${metricName(gate.metric)}, by ${gate.metric === "score" ? size.toFixed(2) : percent(size).replace("%", " pts")}). ` +
    "Mend that code, or if it is right, run `stillgood accept`"
  );
}

function casesWithEditedCode(
  { suite, today }: Session,
  approved: Evidence,
  { regraded }: Evidence,
): Set<string> {
  if (!regraded) return new Set();
  const [was, is] = [approved.config, today.config];
  if (is.reading.code !== undefined && differs(was.reading.code, is.reading.code))
    return new Set(suite.cases.map(({ id }) => id));

  const isSuiteCheckEdited = Object.entries(was.checks).some(
    ([id, { type, hash }]) => type === "custom" && is.checks[id]?.hash !== hash,
  );
  // A case's own checks have one hash together with its expected answer, which `checked` covers by itself.
  const entries = new Map(approved.cases.map((entry) => [entry.id, entry]));
  const edited = suite.cases.filter(({ id, checks }, index) => {
    const [then, now] = [entries.get(id), today.cases[index]!];
    const isOwnCheckEdited = then?.grading !== now.grading && then?.checked === now.checked;
    return checks.some(
      (check) =>
        check.source &&
        (regraded.hasUnseenEdit || (is.checks[check.id] ? isSuiteCheckEdited : isOwnCheckEdited)),
    );
  });
  return new Set(edited.map(({ id }) => id));
}

/** Shows the judges replies that are bad on purpose. That costs calls, so it is done only for a check that would pass. */
export async function judgesProblem(
  grading: Grading,
  { approved, before, after }: GradedSides,
  isNewJudge: boolean,
  spending: Spending,
): Promise<string | undefined> {
  const { checks } = grading.session.today.config;
  // A first judge that takes the place of other checks is as untried as a new one.
  const hasLostChecks = Object.entries(approved.config.checks).some(
    ([id, { type }]) => checks[id]?.type !== type,
  );
  const lenient =
    isNewJudge || hasLostChecks
      ? await lenientJudgeProblem(grading, before, after, approved, spending)
      : undefined;
  return lenient ?? blindJudgeProblem(grading, spending);
}
