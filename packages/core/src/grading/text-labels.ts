/** Formats 1 and 2 keyed a person's label by the output's text alone, so it passed for any reply with that text. */
import { codeOf } from "../common/errors.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { awaitsReview, HUMAN } from "../judges/reviews.ts";
import type { Session } from "../session/session.ts";
import { matchedTo } from "../evidence/matching.ts";
import { promptsOf } from "./rescoring.ts";
import { sameInputs } from "./staleness.ts";
import { questionReader } from "./stored-questions.ts";

/** Binds such labels to the baseline's stored replies, which were approved with them. Any other reply needs a new label. */
export async function bindTextLabels(
  { suite, today, routing, reviews }: Session,
  loadBaseline: () => Promise<Evidence | undefined>,
): Promise<void> {
  const asksPerson = Object.values(routing.routes).some((routes) => Object.values(routes).includes(HUMAN));
  const stored = asksPerson && reviews.hasLabels ? await loadBaseline() : undefined;
  if (!stored?.samples) return;
  const baseline = matchedTo(today, stored);
  const gradings = new Map(baseline.cases.map(({ id, grading }) => [id, grading]));
  const cases = [...sameInputs(suite, baseline).values()].filter(
    ({ id, expected, gradingHash }) => expected === undefined || gradings.get(id) === gradingHash,
  );
  const questionsIn = questionReader({ ...suite, cases, prompt: promptsOf(baseline) });
  const questions = [];
  try {
    for await (const sample of baseline.samples!())
      if (!sample.checks?.some(awaitsReview)) questions.push(...questionsIn(sample));
  } catch (error) {
    // Damaged replies bind nothing. The command that needs them reports the damage.
    if (codeOf(error) === "bad-stored-file") return;
    throw error;
  }
  for (const question of questions) reviews.bindTextLabel(question, suite.judges[question.rubric.judge]!);
}
