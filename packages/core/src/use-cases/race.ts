import { referenceOf } from "../baseline/reference.ts";
import type { Baseline } from "../baseline/format.ts";
import { StillgoodError } from "../common/errors.ts";
import { type RaceResult, type RaceSettings, raceVariants } from "../experiments/race.ts";
import { noEvidence } from "../evidence/evidence.ts";
import { blockersOf } from "../session/session.ts";
import { align } from "../grading/alignment.ts";
import { Grading } from "../grading/grading.ts";
import type { Suite } from "../suite/suite.ts";
import { chosenVariants } from "../suite/variants.ts";
import { type Options, withSession } from "./session.ts";

export interface RaceOptions extends Options, Pick<RaceSettings, "onSample"> {
  /** Of the suite's `variants`. Default: all of them, unless `models` are given. */
  names?: readonly string[];
  /** More variants, each the suite's own target with another model. */
  models?: readonly string[];
  /** How far below the baseline is still as good, as a share. Default: 0.05. */
  margin?: number;
}

/** Races variants against the baseline, or against the suite as it stands where there is none. */
export async function race(
  suite: Suite,
  baseline?: Baseline,
  options: RaceOptions = {},
): Promise<RaceResult> {
  const { margin = 0.05, onSample } = options;
  if (!(margin > 0 && margin < 1))
    throw new StillgoodError("bad-input", "The margin must lie between 0 and 1: write 5 points as 0.05.");
  const variants = chosenVariants(suite, options.names ?? [], options.models ?? []);
  return withSession(suite, options, async (session) => {
    const grading = new Grading(session);
    await grading.connect();
    const reference = referenceOf(session, baseline);
    const aligned = reference && (await align(grading, reference.evidence));
    const blocker = blockersOf(session, noEvidence(session.today), aligned)[0];
    if (blocker) throw new StillgoodError("bad-input", blocker);
    return raceVariants(grading, variants, { margin, baseline: aligned, onSample });
  });
}
