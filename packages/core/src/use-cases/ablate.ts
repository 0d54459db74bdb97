import { referenceOf } from "../baseline/reference.ts";
import type { Baseline } from "../baseline/format.ts";
import { StillgoodError } from "../common/errors.ts";
import {
  ablateLines,
  type Ablation,
  type AblationPlan,
  ablationPlan,
  linesToAblate,
} from "../experiments/ablation.ts";
import { Grading } from "../grading/grading.ts";
import { Opponents } from "../grading/opponents.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options, withSession } from "./session.ts";

export interface AblateOptions extends Options {
  /** Every line of the prompts, and not only those that the baseline lacks. */
  all?: boolean;
  /** Called before the first paid call. */
  onPlan?: (plan: AblationPlan) => void;
}

/** Takes out each added prompt line in turn, and tells whether any case notices. */
export function ablate(suite: Suite, baseline?: Baseline, options: AblateOptions = {}): Promise<Ablation> {
  return withSession(suite, options, async (session) => {
    if (suite.target.readRecording)
      throw new StillgoodError(
        "bad-input",
        "A replay gives the same replies to any prompt. Ablate a live target.",
      );
    if (!baseline && !options.all)
      throw new StillgoodError(
        "bad-input",
        "There is no baseline to tell which lines are new. Add --all to try every line.",
      );
    const lines = linesToAblate(session, options.all ? undefined : baseline?.setup);
    options.onPlan?.(ablationPlan(session, lines.length, baseline?.metrics.cost?.value ?? null));
    const grading = new Grading(session);
    await grading.connect();
    grading.opponents = await Opponents.of(suite, referenceOf(session, baseline)?.evidence);
    return ablateLines(grading, lines);
  });
}
