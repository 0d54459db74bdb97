import type { Gate } from "../gates.ts";
import { type Pair } from "../pairs.ts";
import { type Batching, type CollapseResult } from "../rule.ts";
/** Given the gate on the overall pass rate, a few collapses fail too if they alone would take it past its tolerance. */
export declare function collapseRule(pairs: readonly Pair[], batching: Batching, passRate?: Gate): CollapseResult;
