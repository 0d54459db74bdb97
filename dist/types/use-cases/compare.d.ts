import type { Baseline } from "../baseline/format.ts";
import { type Comparison } from "../comparison/comparison.ts";
import { Run } from "../run/run.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
/** Gates a stored run against a baseline, or against another run. It draws no samples. */
export declare function compare(suite: Suite, run: Run, other?: Baseline | Run, options?: Options): Promise<Comparison>;
/** Gates a stored run, and where it fails, makes the experiments that `check` makes. */
export declare function blame(suite: Suite, run: Run, baseline: Baseline, options?: Options): Promise<Comparison>;
/** Lists the commits since the baseline, where nothing else explains the outcome. */
export declare function withCommits(comparison: Comparison, store: Store | undefined): Comparison;
