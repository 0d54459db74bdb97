import { Contrast } from "../contrast.ts";
import type { Gate } from "../gates.ts";
export interface Churn {
    reason: "one-case" | "churn";
    /** The gate's other cases, which must show the drop by themselves. */
    rest: Contrast;
}
/** Set where the cases that clearly moved amount to too little to fail the gate. */
export declare function churnIn(gate: Gate): Churn | undefined;
