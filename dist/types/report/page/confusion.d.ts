import { type Pair } from "../../gate/pairs.ts";
import type { Sample } from "../../evidence/records.ts";
import type { Suite } from "../../suite/suite.ts";
import type { CaseGroup } from "./data.ts";
export declare class ConfusionMatrix {
    #private;
    constructor(suite: Suite, pairs: readonly Pair[]);
    add(sample: Sample): void;
    /** Empty for a suite that is no classifier. */
    draw(pairs: readonly Pair[]): {
        html: string;
        groups: Record<string, CaseGroup>;
    };
}
