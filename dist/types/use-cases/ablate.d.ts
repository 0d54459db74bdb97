import type { Baseline } from "../baseline/format.ts";
import { type Ablation, type AblationPlan } from "../experiments/ablation.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
export interface AblateOptions extends Options {
    /** Every line of the prompts, and not only those that the baseline lacks. */
    all?: boolean;
    /** Called before the first paid call. */
    onPlan?: (plan: AblationPlan) => void;
}
/** Takes out each added prompt line in turn, and tells whether any case notices. */
export declare function ablate(suite: Suite, baseline?: Baseline, options?: AblateOptions): Promise<Ablation>;
