import { foreignTo } from "../changes/mismatch.ts";
import { StillgoodError } from "../common/errors.ts";
import type { Reference } from "../comparison/comparison.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { matchedTo } from "../evidence/matching.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { bestApproved } from "./best.ts";
import { type Baseline, evidenceOf } from "./format.ts";

/** A baseline, or a run that stands in for one, with its cases matched to today's. */
export function referenceOf(
  { suite, today }: Session,
  given: Baseline | Run | undefined,
): Reference | undefined {
  if (!given) return undefined;
  if (!(given instanceof Run) && given.setup === undefined)
    throw new StillgoodError(
      "bad-input",
      "That is not a baseline. Pass one from `promote` or a store, or undefined; options come after it.",
    );
  const foreign = foreignTo(suite, given instanceof Run ? given.header : given);
  if (foreign) throw new StillgoodError("bad-input", `The baseline ${foreign}. Promote a run of this suite.`);
  if (given instanceof Run) {
    const { id, createdAt, commit, dirty } = given.header;
    return {
      evidence: withoutPreferences(matchedTo(today, given.evidence)),
      about: { run: id, at: createdAt, commit, dirty, calibrated: false },
    };
  }
  const { run, promotedAt, commit, dirty, note, calibrated } = given;
  return {
    evidence: matchedTo(today, evidenceOf(given)),
    hash: given.hash,
    about: { run, at: promotedAt, commit, dirty, note, calibrated, best: bestApproved(given) },
  };
}

/** The session in which new replies are graded like those of this baseline, which may have no observations. */
export function sessionAgainst(session: Session, given: Baseline | Run | undefined): Session {
  const isObserved = given instanceof Run ? given.sent : given?.sentLines;
  return given && !isObserved ? { ...session, gradesAsReturned: true } : session;
}

/** A run's preferences were against its own baseline, and say nothing once it is the baseline itself. */
function withoutPreferences(evidence: Evidence): Evidence {
  const results = [...evidence.results].map(
    ([id, all]) =>
      [id, all.map((one) => (one.preferences ? { ...one, preferences: undefined } : one))] as const,
  );
  return { ...evidence, results: new Map(results) };
}
