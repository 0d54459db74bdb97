import type { Mark } from "../run/records.ts";
import type { Rules } from "../suite/setup.ts";
import type { Pair } from "./pairs.ts";
export type Status = "pass" | "fail" | "inconclusive";
/** More samples, for some cases. */
export interface Want {
    pairs: readonly Pair[];
    batch: Mark["batch"];
    rounds: number;
}
export type Cause = "confirmed" | "overwhelming" | "suspected" | "did-not-repeat" | "past-bound" | "past-bound-once" | "bound-did-not-repeat" | "too-few-samples" | "nothing-to-measure" | "withheld";
/** Where one rule stands. With a `want` it is still open, and `status` is what holds if nothing more is drawn. */
export interface Standing {
    status: Status;
    cause?: Cause;
    want?: Want;
}
export interface Policy extends Pick<Rules, "samples" | "minAgreement"> {
    /** Whole batches only. */
    full: boolean;
    /** Whether an outage ended the run. */
    hadOutage?: boolean;
}
/** How many planned samples every one of these cases has in each batch. */
export declare function roundsOf(pairs: readonly Pair[]): {
    first: number;
    fresh: number;
};
export declare function oneMoreRound(pairs: readonly Pair[], batch: Mark["batch"], done: number, policy: Policy): Want;
