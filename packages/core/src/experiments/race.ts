/** Races variants of a feature, to find the cheapest that is still good. */
import pMap from "p-map";
import { StillgoodError } from "../common/errors.ts";
import { exceeds, rounded, sum } from "../common/numbers.ts";
import { append } from "../common/values.ts";
import {
  type Assessment,
  assessVariant,
  isConfirmed,
  type Race,
  roundsToConfirm,
  type VariantVerdict,
  withUnusableCounted,
} from "../gate/as-good.ts";
import { Contrast, higherIsBetter } from "../gate/contrast.ts";
import { isInBaseline, type Pair, pairUp } from "../gate/pairs.ts";
import { sumTest } from "../gate/permutation.ts";
import { intervalOf } from "../gate/precision.ts";
import { type Compared, comparedSide } from "../evidence/compared.ts";
import { Grading } from "../grading/grading.ts";
import { measureResults } from "../evidence/metrics.ts";
import { Opponents } from "../grading/opponents.ts";
import { type Sample, type SampleResult, withUnusableAsWrong } from "../evidence/records.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { joinSpending } from "../evidence/tally.ts";
import type { Metric } from "../suite/gate-config.ts";
import type { Feature } from "../suite/prompts.ts";
import { blindComparerProblem } from "./blind-comparer.ts";
import { Experiments, type Results, TODAY, type Version } from "./experiments.ts";
import { fallOf, idsOf, joinResults } from "./outcomes.ts";

const MOST_KEPT = 10_000;

export interface RacedVariant {
  name: string;
  verdict: VariantVerdict;
  /** With unusable replies counted as wrong, and its 95% interval. */
  passRate: number | null;
  interval?: [low: number, high: number];
  /** The means for one sample. */
  costUsd: number | null;
  latencyMs: number | null;
  calls: number;
  /** The cases on which it clearly differs from the baseline. */
  cases: Record<"worse" | "better", string[]>;
  /** The gate that it failed or could not settle. */
  gate?: Assessment["gate"];
  /** Why it could not be sampled to the end. */
  problem?: string;
  isConfirmed?: boolean;
}

export interface RaceResult {
  suite: string;
  margin: number;
  /** What they were held against: the baseline, or the suite as it stands. */
  against: Pick<RacedVariant, "passRate" | "costUsd" | "latencyMs"> & { isBaseline: boolean };
  variants: RacedVariant[];
  /** The name of the cheapest that is still good. */
  cheapest: string | null;
  calls: number;
  costUsd: number | null;
  /** For `toRacePage`. It is a function, so that it stays out of the JSON. */
  evidence: () => Compared;
}

/** One variant in the race. */
class Runner {
  readonly name: string;
  readonly lab: Experiments;
  readonly #version: Version;
  readonly #reference: readonly Pair[];
  results: Results = new Map();
  rounds = 0;
  assessment: Assessment = { verdict: "unclear", isOpen: true };
  problem: string | undefined;
  isConfirmed: boolean | undefined;

  constructor(name: string, lab: Experiments, feature: Feature, reference: readonly Pair[]) {
    this.name = name;
    this.lab = lab;
    this.#version = { texts: new Map(), feature };
    this.#reference = reference;
  }

  pairsWith(results = this.results): Pair[] {
    return this.#reference.map((pair) => ({ ...pair, now: results.get(pair.id) ?? [] }));
  }

  /** Gives the new samples, or nothing where the variant cannot go on. That ends its race, and no other's. */
  async draw(rounds: number, race: Race): Promise<Results | undefined> {
    try {
      const drawn = await this.lab.draw(this.#version, idsOf(this.#reference), rounds, `racing ${this.name}`);
      this.results = joinResults(this.results, drawn);
      this.assessment = assessVariant(this.pairsWith(), (this.rounds += rounds), race);
      return drawn;
    } catch (error) {
      if (!(error instanceof StillgoodError)) throw error;
      this.problem = error.message;
      this.assessment = { ...this.assessment, isOpen: false };
      return undefined;
    }
  }
}

export interface RaceSettings {
  margin: number;
  /** The baseline under today's checks. Without one, the suite as it stands is sampled. */
  baseline?: Evidence;
  onSample?: (variant: string | undefined, sample: Sample) => void;
}

export async function raceVariants(
  grading: Grading,
  variants: Record<string, Feature>,
  { margin, baseline, onSample }: RaceSettings,
): Promise<RaceResult> {
  const { suite, today } = grading.session;
  const race = { rules: today.config.rules, margin };
  const drawn = new Map<string | undefined, Sample[]>();
  const hasRoomFor = roomAmong(today.cases.length * Object.keys(variants).length);
  const labFor = (name: string | undefined): Experiments =>
    new Experiments(grading, [], (sample) => {
      // The suite's own replies are all needed, for `preference` checks.
      if (name === undefined || hasRoomFor(name, sample)) append(drawn, name, sample);
      onSample?.(name, sample);
    });
  const own = labFor(undefined);
  const against = baseline ?? {
    cases: today.cases,
    samples: () => drawn.get(undefined) ?? [],
    results: await own.draw(TODAY, idsOf(today.cases), 2 * suite.samples, "sampling the suite as it stands"),
  };
  grading.opponents = await Opponents.of(suite, against);
  const reference = pairUp(today.cases, against, { cases: [], results: new Map() }).filter(isInBaseline);
  if (exceeds(today.cases.length - reference.length, suite.coverage.maxLost * today.cases.length))
    throw new StillgoodError(
      "bad-input",
      `The baseline has only ${reference.length} of today's ${today.cases.length} cases. Run \`stillgood accept\` first.`,
    );

  const blind = await blindComparerProblem(grading, own.judging);
  if (blind) throw new StillgoodError("bad-input", `No variant was tried, because ${blind}.`);

  const runners = Object.entries(variants).map(
    ([name, feature]) => new Runner(name, labFor(name), feature, reference),
  );
  await pMap(runners, async (runner) => {
    while (runner.assessment.isOpen) await runner.draw(1, race);
  });
  const winner = await confirmedWinner(runners, race);

  const spent = [own, ...runners.map(({ lab }) => lab)];
  return {
    suite: suite.name,
    margin,
    against: { isBaseline: baseline !== undefined, ...figuresOf(reference.map(({ before }) => before)) },
    variants: runners.map(resultOf),
    cheapest: winner?.name ?? null,
    calls: sum(spent.map((lab) => lab.spent.calls)),
    costUsd: spent.flatMap((lab) => [lab.spent, lab.judging]).reduce(joinSpending).costUsd,
    evidence: () => ({
      sides: [
        comparedSide(baseline ? "Baseline" : "As it stands", today.cases, against, "both"),
        ...runners.map(({ name, results }) =>
          comparedSide(
            name,
            today.cases,
            { cases: today.cases, results, samples: () => drawn.get(name) ?? [] },
            "all",
          ),
        ),
      ],
      redact: grading.session.context.redactor.redact,
    }),
  };
}

/** Shares out the samples that are kept in memory for the page. Each verdict of each variant's case keeps at least one. */
function roomAmong(cells: number): (variant: string, sample: Sample) => boolean {
  const kept = new Map<string, number>();
  return (variant, { case: id, verdict }) => {
    const key = JSON.stringify([variant, id, verdict]);
    const count = kept.get(key) ?? 0;
    kept.set(key, count + 1);
    return count < MOST_KEPT / cells;
  };
}

/** The cheapest of those that are good gets fresh samples. If they do not bear it out, the next does. */
async function confirmedWinner(runners: readonly Runner[], race: Race): Promise<Runner | undefined> {
  const isGood = ({ assessment: { verdict } }: Runner): boolean =>
    verdict === "as-good" || verdict === "better";
  const good = runners
    .filter(isGood)
    .map((runner) => ({ runner, ...figuresOf([...runner.results.values()]) }));
  const ranked = good
    .filter(({ costUsd }) => costUsd !== null || good.length === 1)
    .sort((a, b) => a.costUsd! - b.costUsd! || b.passRate! - a.passRate!);
  for (const { runner } of ranked) {
    const fresh = await runner.draw(roundsToConfirm(runner.pairsWith(), race), race);
    runner.isConfirmed =
      fresh !== undefined &&
      runner.assessment.verdict !== "worse" &&
      isConfirmed(runner.pairsWith(fresh), runner.pairsWith(), race);
    if (runner.isConfirmed && isGood(runner)) return runner;
    if (isGood(runner)) runner.assessment = { verdict: "unclear", isOpen: false };
    runner.isConfirmed = false;
  }
  return undefined;
}

function figuresOf(
  results: readonly (readonly SampleResult[])[],
): Pick<RacedVariant, "passRate" | "costUsd" | "latencyMs"> {
  const valueOf = (metric: Metric): number | null =>
    measureResults(
      metric,
      results.map((all) => ({ results: all.map(withUnusableAsWrong) })),
    ).value;
  const [costUsd, latencyMs] = [valueOf("cost"), valueOf("latency")];
  return {
    passRate: valueOf("passRate"),
    costUsd: costUsd && rounded(costUsd),
    latencyMs: latencyMs && Math.round(latencyMs),
  };
}

function resultOf(runner: Runner): RacedVariant {
  const { name, assessment, lab, results, problem, isConfirmed: confirmed } = runner;
  const pairs = withUnusableCounted(runner.pairsWith());
  const contrast = new Contrast({ metric: "passRate", tolerance: 0, pairs }, "both");
  const moved = (sign: number): string[] =>
    idsOf(
      contrast.strata.filter(
        (one) => sign * fallOf([one]) > 0.5 && sumTest([higherIsBetter({ ...one, weight: sign })]) < 0.1,
      ),
    );
  const { metric, family, check } = assessment.gate ?? {};
  return {
    name,
    verdict: assessment.verdict,
    ...figuresOf([...results.values()]),
    interval: intervalOf(contrast, "passRate"),
    calls: lab.spent.calls,
    cases: { worse: moved(1), better: moved(-1) },
    gate: metric && { metric, family, check },
    problem,
    isConfirmed: confirmed,
  };
}
