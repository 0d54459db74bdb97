import type { SampleResult } from "../run/records.ts";
import type { Rules } from "../run/snapshot.ts";
import { type Gate } from "./gates.ts";
import { type Pair } from "./pairs.ts";
import type { Policy } from "./rule.ts";
/** Whether a gate holds only because some of its cases gave no answer. */
export declare function hidesFailure(gate: Gate, { samples }: Policy): boolean;
export declare function hiddenFailure(gate: Gate): string;
/** An edited case is not compared, so a change could break a case and edit it in one go. */
export declare function editedCasesProblem({ pairs, rules, beforeEdit, }: {
    pairs: readonly Pair[];
    rules: Rules;
    beforeEdit?: ReadonlyMap<string, readonly SampleResult[]>;
}): string | undefined;
export declare function plainName({ metric, family }: {
    metric: string;
    family?: string | null;
}): string;
