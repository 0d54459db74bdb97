import { plannedIn } from "../evidence/batches.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Rules } from "../evidence/snapshot.ts";
import type { Pair } from "./pairs.ts";

export type Status = "pass" | "fail" | "inconclusive";

/** More samples, for some cases. */
export interface SamplesNeeded {
  pairs: readonly Pair[];
  batch: SampleResult["batch"];
  rounds: number;
}

export type Reason =
  | "confirmed"
  | "overwhelming"
  | "suspected"
  | "did-not-repeat"
  | "one-case"
  | "churn"
  | "not-this-change"
  | "past-bound"
  | "past-bound-once"
  | "bound-did-not-repeat"
  | "too-few-samples"
  | "nothing-to-measure"
  | "withheld";

/** What one rule says so far. While it `needs` samples it is still open, and `status` is what holds if nothing more is drawn. */
export interface RuleResult {
  status: Status;
  reason?: Reason;
  needs?: SamplesNeeded;
}

export interface Policy extends Pick<Rules, "samples"> {
  /** Whole batches only. */
  full: boolean;
  /** Whether an outage ended the run. */
  hadOutage?: boolean;
}

/** How many planned samples every one of these cases has in each batch. */
export function roundsOf(pairs: readonly Pair[]): { first: number; fresh: number } {
  const least = (batch: SampleResult["batch"]): number =>
    pairs.reduce(
      (fewest, { now }) => Math.min(fewest, plannedIn(now, batch)),
      pairs.length > 0 ? Infinity : 0,
    );
  return { first: least(1), fresh: least(2) };
}

export function oneMoreRound(
  pairs: readonly Pair[],
  batch: SampleResult["batch"],
  done: number,
  policy: Policy,
): SamplesNeeded {
  return { pairs, batch, rounds: policy.full ? policy.samples : done + 1 };
}
