/** The comparer: is this side worse than that one, and which samples would settle it? It is a pure function. */
import type { SamplesNeeded } from "../evidence/batches.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Rules, Snapshot } from "../evidence/snapshot.ts";
import { type Contrast } from "./contrast.ts";
import { type MovedCase } from "./moved-cases.ts";
import { type Pair } from "./pairs.ts";
import { type GateResult, type GateStatuses } from "./result.ts";
import { type Standard } from "./rule.ts";
export interface Sides {
    /** The cases to compare, and the suite's rules. */
    today: Snapshot;
    /** Without it, only floors and ceilings apply. */
    before: Evidence | undefined;
    after: Evidence;
    /** Where this is given, all other cases count as exactly unchanged. */
    changed?: ReadonlySet<string>;
}
export declare function compareEvidence({ today, before, after, changed }: Sides, standard: Standard): Decision;
/** The comparer's answer. It is asked after every round of samples, so each part is worked out only when read. */
export declare class Decision {
    #private;
    readonly pairs: readonly Pair[];
    constructor(pairs: readonly Pair[], rules: Rules, standard: Standard);
    /** Each gate's status, and the worst of them. */
    get statuses(): GateStatuses;
    get failed(): GateResult[];
    /** The samples that could still change a status, or that the report needs. Empty once all is settled. */
    get needs(): SamplesNeeded[];
    get moved(): MovedCase[];
    /** The samples behind one gate, case by case. */
    contrast(gate: Pick<GateResult, "metric" | "check">): Contrast;
}
