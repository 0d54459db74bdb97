/** The standard of `check` and `compare`: green as early as it is safe, and red only on two batches of samples. */
import type { SamplesNeeded } from "../../evidence/batches.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import { METRIC_RULES } from "../../evidence/metrics.ts";
import type { Snapshot } from "../../evidence/snapshot.ts";
import { gatesFor } from "../gates.ts";
import { deservesCloserLook } from "../moved-cases.ts";
import { resultsBeforeEdit } from "../pairs.ts";
import type { CoverageResult, DropResult, Standard } from "../rule.ts";
import { boundRule } from "../rules/bound.ts";
import { collapseRule } from "../rules/collapse.ts";
import { coverageRule, hasAnswer } from "../rules/coverage.ts";
import { dropRule } from "../rules/drop.ts";
import { gainRule } from "../rules/gain.ts";
import { editedCasesProblem, unansweredCasesProblem } from "./hidden-failures.ts";

export interface CheckSettings {
  /** Set to draw whole batches. */
  full?: boolean;
  /** Set where no figure on quality can be trusted. */
  isBlocked?: boolean;
  /** Whether an outage ended the run. */
  hadOutage?: boolean;
  /** Whether a suspected drop would get a fresh batch. A stored run or a replay may have none. */
  canConfirm?: boolean;
}

export function confirmedDrops(
  { today, before }: { today: Snapshot; before: Evidence | undefined },
  { full, isBlocked, hadOutage, canConfirm }: CheckSettings,
): Standard {
  return (pairs, rules) => {
    const { samples } = rules;
    const batching = { samples, full };
    const gates = gatesFor(pairs, rules);
    const coverage = coverageRule(pairs, rules.coverage, batching, before?.cases.length);
    return {
      gates,
      coverage,
      isBlocked,
      drop(gate) {
        const result = dropRule(gate, batching);
        return METRIC_RULES[gate.metric].mayBeNobodysFault ? atMostInconclusive(result, coverage) : result;
      },
      bound: (gate) => boundRule(gate, batching, hadOutage),
      gain: (gate) => gainRule(gate, batching),
      collapses: (passRate) => collapseRule(pairs, batching, passRate),
      hiddenFailure: () =>
        unansweredCasesProblem(pairs, rules, gates) ??
        (before && editedCasesProblem(pairs, rules, resultsBeforeEdit(today.cases, before))),
      closerLook() {
        const cases = pairs.filter((pair) => deservesCloserLook(pair, rules));
        return cases.length > 0 && pairs.some(({ now }) => hasAnswer(now))
          ? { cases, batch: 1, extra: "diagnosis", rounds: samples }
          : undefined;
      },
      mostSamples: samples * (canConfirm ? 2 : 1),
    };
  };
}

/** Once coverage has made the check inconclusive anyway, no samples are drawn to confirm such a rise. */
function atMostInconclusive(result: DropResult, { hasLostTooMuch }: CoverageResult): DropResult {
  return {
    ...result,
    status: result.status === "fail" ? "inconclusive" : result.status,
    needs: hasLostTooMuch ? undefined : result.needs,
  };
}

/**
 * Which of the needs to draw now. The first batch comes first. The closer look at single cases comes before the fresh
 * batch, because it may show that they only changed places, and then no fresh batch is needed.
 */
export function nextRound(needs: readonly SamplesNeeded[]): SamplesNeeded[] {
  const [planned, closerLook] = [needs.filter(({ extra }) => !extra), needs.filter(({ extra }) => extra)];
  return closerLook.length === 0 || planned.some(({ batch }) => batch === 1) ? planned : closerLook;
}
