import type { Metric } from "../suite/gate-config.ts";
import type { Contrast, WeightedStratum } from "./contrast.ts";
import type { Gate } from "./gates.ts";
type Sized = Pick<WeightedStratum, "weight" | "variance" | "before">;
/** The smallest drop, spread evenly over the cases, that `samples` a case would catch four times in five. */
export declare function smallestVisibleDrop(strata: readonly Sized[], { metric, alpha, isMain }: Pick<Gate, "metric" | "alpha" | "isMain">, tolerance: number, samples: number): number;
/** A suite that would miss a drop of this size is too noisy to gate. */
export declare function dropThatMustShow(tolerance: number): number;
/** The 95% interval of the current figure: where it would lie with many more samples of the same cases. */
export declare function intervalOf({ strata, current }: Contrast, metric: Metric): [number, number] | undefined;
/**
 * The 95% interval of the change on other cases like these. A gate asks only whether these cases fell. Where this
 * interval holds zero, the feature as a whole may not have. Metrics that are no mean over cases have none.
 */
export declare function changeAcrossCases({ strata, size, drop }: Contrast, metric: Metric): [number, number] | undefined;
export {};
