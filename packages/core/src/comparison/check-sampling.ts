/** How a check samples: one round of every case, and then whatever the comparer says that it needs. */
import type { Evidence } from "../evidence/evidence.ts";
import { compareEvidence } from "../gate/compare.ts";
import { roundsOf } from "../gate/rule.ts";
import { confirmedDrops, nextRound } from "../gate/standards/confirmed.ts";
import { align } from "../grading/alignment.ts";
import type { Grading } from "../grading/grading.ts";
import { staleCases } from "../grading/staleness.ts";
import { sampleUntilSettled } from "../sampling/loop.ts";
import type { Sampler } from "../sampling/sampler.ts";
import { blockersOf } from "../session/session.ts";
import type { Reference } from "./comparison.ts";
import type { Sampled } from "./conclude.ts";

/** Draws what the gates and the report need, and ends the run. */
export function sampleCheck(
  grading: Grading,
  sampler: Sampler,
  reference: Reference | undefined,
  full: boolean,
): Promise<Sampled> {
  const { session } = grading;
  const { today } = session;
  const { samples } = today.config.rules;
  const after = sampler.log.evidence;
  const alignedBaseline = reference && baselineAligner(grading, sampler, reference.evidence);

  return sampleUntilSettled<Sampled>(async (rounds) => {
    if (rounds === 0) {
      const cases = today.cases.filter(({ id }) => !after.unchanged?.has(id));
      const first = { cases, batch: 1, rounds: full ? samples : 1 } as const;
      return { draw: [{ sampler, needs: [first], stage: "sampling" }] };
    }
    const before = await alignedBaseline?.();
    const isBlocked = blockersOf(session, after, before).length > 0;
    const decision = compareEvidence(
      { today, before, after },
      confirmedDrops({ today, before }, { full, isBlocked }),
    );
    const needs = sampler.halt ? [] : nextRound(decision.needs.filter((one) => sampler.canFill(one)));
    if (needs.length > 0) {
      const isFresh = needs.some(({ batch }) => batch === 2);
      return {
        draw: [
          { sampler, needs, stage: needs[0]!.extra ? "looking closer" : isFresh ? "confirming" : "sampling" },
        ],
      };
    }
    const isWhole = roundsOf(decision.pairs).first >= samples;
    const run = sampler.log.finish(sampler.halt ?? { end: isWhole ? "complete" : "stopped-early" });
    return { result: { run, reference, before, after: run.evidence, full } };
  });
}

/**
 * Gives the baseline under today's checks and judges. Only a judge's replies tell which revision serves it, so this
 * waits for the first of them, and is repeated if another revision answers later.
 */
function baselineAligner(grading: Grading, sampler: Sampler, approved: Evidence): () => Promise<Evidence> {
  const { served } = sampler.log.tally;
  let latest: { judges: string; evidence: Evidence } | undefined;
  return async () => {
    const judges = JSON.stringify(served.judges);
    if (latest?.judges === judges) return latest.evidence;
    const { halt } = sampler;
    const evidence =
      halt && staleCases(grading.session, approved).size > 0
        ? { ...approved, blocker: `The baseline was not rescored under today's checks, because ${halt.why}.` }
        : await align(grading, approved, { servedToday: served });
    latest = { judges, evidence };
    return evidence;
  };
}
