import { type SamplesNeeded } from "../../evidence/batches.ts";
import type { Gate } from "../gates.ts";
/** The two kinds of drop that must be ruled out. */
export interface Danger {
    /** One of this size that is spread over many cases, most of which have not shown it yet. */
    spread: number;
    /** One of more than this on balance, among the cases that have moved. */
    net: number;
}
export type Screening = {
    finding: "green";
}
/** The cases that moved may amount to a drop, and the others have not changed. */
 | {
    finding: "moved";
    ids: Set<string>;
}
/** One more sample of some cases. There are none where only a whole batch can tell. */
 | {
    finding: "open";
    needs: SamplesNeeded[];
};
export declare function screen(gate: Gate, danger: Danger, samples: number): Screening;
