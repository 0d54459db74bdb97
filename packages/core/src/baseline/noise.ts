/** What three runs of a frozen system say about its noise. */
import { exceeds, mean, variance } from "../common/numbers.ts";
import { type CaseScore, scoreOf } from "../gate/moved-cases.ts";
import { crosses, uncertaintyOf } from "../gate/rules/bound.ts";
import { type Gate, gatesFor, hasBound } from "../gate/gates.ts";
import { dropThatMustShow, smallestVisibleDrop } from "../gate/precision.ts";
import { REPORTING, SIGNIFICANCE } from "../gate/thresholds.ts";
import { isOverdispersed } from "../statistics/dispersion.ts";
import { labelsOf } from "../evidence/majority-metrics.ts";
import { gradedChecksIn, measureResults, valuesOf } from "../evidence/metrics.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";
import type { Rules } from "../evidence/snapshot.ts";
import { defaultTolerance, isOverallPassRate } from "../suite/gate-config.ts";
import { firstBatch } from "./median.ts";

export interface Noise {
  /** The cases whose score differs between the runs, the largest swing first. */
  unsteady: { id: string; runs: CaseScore[]; swing: number; agreement: number }[];
  largestSwing: number;
  /** The `caseTolerance` that follows: the largest swing plus one sample. It is no advice for a suite that is too noisy. */
  caseTolerance: number;
  passRate: { runs: (number | null)[]; spread: number };
  smallestDrop: number;
  /** Set where the suite is too noisy to gate: either of these would mend it. */
  tooNoisy?: { samples: number | null; cases: number | null };
  boundsWithinNoise: (Pick<Gate, "metric" | "family" | "check" | "floor" | "ceiling"> & {
    value: number;
    isCrossed: boolean;
  })[];
  /** The runs differ by more than their samples explain. */
  isBursty: boolean;
  /** Standard deviations of a judged score. `judge` is null where each output was judged once. */
  judged: { check: string; system: number; judge: number | null; sampleMore?: "system" | "judge" }[];
}

export function noiseOf(runs: readonly Run[]): Noise {
  const { cases, config } = runs[0]!.evidence;
  const { rules } = config;
  const byCase = cases.map((entry) => ({ entry, runs: runs.map((run) => firstBatch(run, entry.id)) }));
  const unsteady = byCase
    .map(({ entry, runs: results }) => {
      const scores = results.map(scoreOf);
      return {
        id: entry.id,
        runs: scores,
        agreement: scoreOf(results.flat()).agreement ?? 0,
        swing: rangeOf(scores.map(({ ok, content }) => (content > 0 ? ok / content : null))),
      };
    })
    .filter(({ swing }) => swing > 0)
    .sort((a, b) => b.swing - a.swing);
  const largestSwing = unsteady[0]?.swing ?? 0;
  const passRates = runs.map((run) => run.metrics.passRate?.value ?? null);
  const passes = byCase.map(({ runs: results }) => results.map((ofRun) => valuesOf(ofRun, "passRate")));
  const pooled = byCase.map(({ entry, runs: results }) => {
    return {
      id: entry.id,
      family: entry.family,
      ...labelsOf(entry),
      before: results.flat(),
      now: results[0] ?? [],
    };
  });

  return {
    unsteady,
    largestSwing,
    caseTolerance: Math.min(1, (Math.ceil(largestSwing * rules.samples - 1e-9) + 1) / rules.samples),
    passRate: { runs: passRates, spread: rangeOf(passRates) },
    ...sensitivity(passes, rules, runs.length),
    boundsWithinNoise: gatesFor(pooled, rules)
      .filter(hasBound)
      .flatMap((gate) => boundWithinNoise(gate, rules)),
    isBursty: runs.length > 1 && isOverdispersed(passes, SIGNIFICANCE.clear),
    judged: gradedChecksIn(pooled.map(({ before }) => before))
      .filter(
        (check) =>
          Object.keys(config.judges).length > 0 && (config.checks[check]?.type ?? "rubric") === "rubric",
      )
      .map((check) =>
        twoNoises(
          check,
          pooled.map(({ before }) => before),
        ),
      ),
  };
}

function rangeOf(values: readonly (number | null)[]): number {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? Math.max(...known) - Math.min(...known) : 0;
}

function sensitivity(
  passes: number[][][],
  rules: Rules,
  runs: number,
): Pick<Noise, "smallestDrop" | "tooNoisy"> {
  const own = mean(passes.map((ofCase) => variance(ofCase.flat())));
  const listed = rules.gates.find(isOverallPassRate);
  const tolerance = listed?.tolerance ?? defaultTolerance("passRate");
  // Any number of average cases behave as one case with this weight.
  const visibleWith = (cases: number, samples: number): number => {
    const average = {
      weight: 1 / Math.sqrt(cases),
      variance: own,
      before: Array.from({ length: runs * samples }, () => 0),
    };
    return smallestVisibleDrop(
      [average],
      { metric: "passRate", alpha: SIGNIFICANCE.clear, isMain: true },
      tolerance,
      2 * samples,
    );
  };
  const smallestDrop = visibleWith(passes.length, rules.samples);
  const goal = dropThatMustShow(tolerance);
  if (!exceeds(smallestDrop, goal)) return { smallestDrop };
  const first = (
    from: number,
    step: number,
    most: number,
    visible: (amount: number) => number,
  ): number | null => {
    for (let amount = from; amount <= most; amount += step) if (visible(amount) <= goal) return amount;
    return null;
  };
  return {
    smallestDrop,
    tooNoisy: {
      samples: first(rules.samples | 1, 2, 99, (samples) => visibleWith(passes.length, samples)),
      cases: first(passes.length, 1, 2000, (cases) => visibleWith(cases, rules.samples)),
    },
  };
}

function boundWithinNoise(gate: Gate, { minAgreement }: Rules): Noise["boundsWithinNoise"] {
  const { metric, family, check, floor, ceiling } = gate;
  const cases = gate.pairs.map((pair) => ({ ...pair, results: pair.before }));
  const { value } = measureResults(metric, cases, minAgreement, check);
  if (value === null) return [];
  const isSteady = cases.every(({ results }) => variance(valuesOf(results, metric, check)) === 0);
  const isNear = crosses(gate, value, isSteady ? 0 : uncertaintyOf(gate, REPORTING.boundInNoise));
  return isNear ? [{ metric, family, check, floor, ceiling, value, isCrossed: crosses(gate, value) }] : [];
}

/** The judge's noise shows between judgements of one output; the system's is what is left between outputs. */
function twoNoises(check: string, cases: readonly (readonly SampleResult[])[]): Noise["judged"][number] {
  const scored = cases
    .map((results) => results.flatMap(({ scores }) => (scores?.[check] ? [scores[check]] : [])))
    .filter((outputs) => outputs.length > 0);
  const betweenOutputs = mean(scored.map((outputs) => variance(outputs.map(mean))));
  const repeated = scored.flat().filter((judgements) => judgements.length > 1);
  if (repeated.length === 0) return { check, system: Math.sqrt(betweenOutputs), judge: null };
  const fromJudge = mean(repeated.map((judgements) => variance(judgements) / judgements.length));
  const fromSystem = Math.max(0, betweenOutputs - fromJudge);
  return {
    check,
    system: Math.sqrt(fromSystem),
    judge: Math.sqrt(mean(repeated.map((judgements) => variance(judgements)))),
    sampleMore: exceeds(betweenOutputs + fromJudge, 0)
      ? fromJudge > fromSystem
        ? "judge"
        : "system"
      : undefined,
  };
}
