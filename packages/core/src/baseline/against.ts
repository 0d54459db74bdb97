import { foreignTo } from "../changes/mismatch.ts";
import { StillgoodError } from "../common/errors.ts";
import type { Against } from "../comparison/conclude.ts";
import { matchedTo } from "../evidence/matching.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { bestApproved } from "./best.ts";
import { type Baseline, evidenceOf } from "./format.ts";

export function asAgainst(
  { suite, today }: Session,
  against: Baseline | Run | undefined,
): Against | undefined {
  if (!against) return undefined;
  if (!(against instanceof Run) && against.setup === undefined)
    throw new StillgoodError(
      "bad-input",
      "That is not a baseline. Pass one from `promote` or a store, or undefined; options come after it.",
    );
  const foreign = foreignTo(suite, against instanceof Run ? against.header : against);
  if (foreign) throw new StillgoodError("bad-input", `The baseline ${foreign}. Promote a run of this suite.`);
  if (against instanceof Run) {
    const { id, createdAt, commit, dirty } = against.header;
    return {
      evidence: matchedTo(today, against.evidence),
      isRun: true,
      about: { run: id, at: createdAt, commit, dirty, calibrated: false },
    };
  }
  const { run, promotedAt, commit, dirty, note, calibrated } = against;
  return {
    evidence: matchedTo(today, evidenceOf(against)),
    hash: against.hash,
    about: { run, at: promotedAt, commit, dirty, note, calibrated, best: bestApproved(against) },
  };
}
