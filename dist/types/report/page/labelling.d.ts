import type { Sample } from "../../evidence/records.ts";
import type { Suite } from "../../suite/suite.ts";
import type { Labelling } from "./data.ts";
export declare class OutputsToLabel {
    #private;
    constructor(suite: Suite, redact: (text: string) => string);
    add(sample: Sample): void;
    /** Those that a check waits for come first. The others are shuffled, so that their order gives no verdict away. */
    chosen(run: string): Labelling | undefined;
}
