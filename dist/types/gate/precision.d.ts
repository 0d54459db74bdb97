import type { Metric } from "../suite/gate-config.ts";
import { Contrast, type WeightedStratum } from "./contrast.ts";
import type { Gate } from "./gates.ts";
type Sized = Pick<WeightedStratum, "weight" | "variance" | "before">;
/** A suite that cannot show a drop of this size is too noisy to gate. */
export declare const USEFUL_DROP = 0.15;
/** The smallest drop, spread evenly over the cases, that `samples` a case would catch four times in five. */
export declare function smallestVisibleDrop(strata: readonly Sized[], { metric, alpha, isMain }: Pick<Gate, "metric" | "alpha" | "isMain">, tolerance: number, samples: number): number;
/** A tolerance that the user has widened is no fault of the suite's. */
export declare function largestAcceptableBlindSpot(tolerance: number): number;
/** The 95% interval of the current figure: where it would lie with many more samples of the same cases. */
export declare function intervalOf({ strata, current }: Contrast, metric: Metric): [number, number] | undefined;
export {};
