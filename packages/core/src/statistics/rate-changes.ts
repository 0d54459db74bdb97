/**
 * A Bayesian model of how many rates changed, each seen through a few draws of 0 or 1 before and after.
 *
 * The old rates come from one distribution, which is fitted to the draws before. A harmless change draws some share of
 * the rates anew, so that they rise as much as they fall. A harmful one also multiplies rates by a factor. A posterior does not
 * depend on why a draw was made, so later draws may be chosen by the results of earlier ones.
 */
import { cumulativeStdNormalProbability } from "simple-statistics";
import { sum } from "../common/numbers.ts";
import type { Stratum } from "./strata.ts";

const RATES = [0, 0.03, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.97, 1];
const MIDDLE = normalised(RATES.map((rate) => Number(rate >= 0.2 && rate <= 0.8)));
const FITTING_STEPS = 12;

export interface RatePrior {
  /** Made-up strata that are added to the fit: so many with a rate of 0, as many with 1, and so many in between. */
  atEachEnd: number;
  between: number;
  /** The kinds of harmless change. Each draws a `share` of the rates anew, like the old ones or from the middle. */
  harmless: readonly { share: number; to: "same" | "middle"; chance: number }[];
}

/** The rates up to `upTo` are multiplied by `factor`. */
export interface Harm {
  factor: number;
  upTo: number;
}

const NO_HARM: Harm = { factor: 1, upTo: 1 };

/** One kind of harmless change. Both lists have an entry for each of `RATES`. */
interface Redrawing {
  chance: number;
  /** The chance that an old rate is drawn anew. */
  shares: number[];
  /** The distribution that it is drawn from. */
  to: number[];
}

/** Strata with the same counts, which are worked out once. */
interface Pattern {
  /** Its draws after. */
  ones: number;
  zeros: number;
  /** The likelihood of its draws before, and the posterior of its old rate. */
  before: number[];
  old: number[];
  strata: number;
  weights: number;
  squaredWeights: number;
}

/** For each kind of harmless change: its posterior chance, and each pattern's likelihood under it. */
interface Posterior {
  chances: number[];
  likelihoods: Map<Pattern, number[]>;
  logLikelihood: number;
}

export class RateChanges {
  readonly #distribution: number[];
  readonly #patternOf: Pattern[];
  readonly #patterns: Pattern[];
  readonly #kinds: Redrawing[];
  readonly #harmless: Posterior;

  constructor(strata: readonly (Stratum & { weight: number })[], prior: RatePrior) {
    const known = new Map<string, Pattern>();
    this.#patternOf = strata.map(({ before, after, weight }) => {
      const [then, ones] = [sum(before), sum(after)];
      const key = `${then} ${before.length} ${ones} ${after.length}`;
      let pattern = known.get(key);
      if (!pattern) {
        const counts = {
          ones,
          zeros: after.length - ones,
          before: likelihoodsOf(then, before.length - then),
        };
        known.set(key, (pattern = { ...counts, old: [], strata: 0, weights: 0, squaredWeights: 0 }));
      }
      pattern.strata++;
      pattern.weights += weight;
      pattern.squaredWeights += weight ** 2;
      return pattern;
    });
    this.#patterns = [...known.values()];
    const distribution = fitted(this.#patterns, prior);
    const meanRate = dot(distribution, RATES);
    this.#distribution = distribution;
    this.#kinds = prior.harmless.map(({ share, to, chance }) => ({
      chance,
      to: to === "same" ? distribution : MIDDLE,
      // Where most rates are high, each is less likely to move to the middle, or the mean would fall.
      shares: RATES.map((rate) =>
        to === "same" ? share : 2 * share * (rate > 0.5 ? 1 - meanRate : meanRate),
      ),
    }));
    this.#harmless = this.#posterior(NO_HARM);
  }

  /** The harm to the rates up to `upTo` that lowers the mean of all rates by `fall`. Undefined where they are too low for that. */
  harmOf(fall: number, upTo: number): Harm | undefined {
    const exposed = dot(
      this.#distribution,
      RATES.map((rate) => (rate <= upTo ? rate : 0)),
    );
    return fall < exposed ? { factor: 1 - fall / exposed, upTo } : undefined;
  }

  /**
   * The log of the odds that the draws give for this much harm, against none. For each stratum, it also gives how far one more draw is
   * expected to lower that if there is no harm.
   */
  evidenceFor(harm: Harm): { logOdds: number; gains: () => number[] } {
    const harmful = this.#posterior(harm);
    const gainOf = (pattern: Pattern): number => {
      const [p, q] = [
        this.#nextDraw(pattern, NO_HARM, this.#harmless),
        this.#nextDraw(pattern, harm, harmful),
      ];
      return (p > 0 ? p * Math.log(p / q) : 0) + (p < 1 ? (1 - p) * Math.log((1 - p) / (1 - q)) : 0);
    };
    return {
      logOdds: harmful.logLikelihood - this.#harmless.logLikelihood,
      gains: () => this.#byStratum(new Map(this.#patterns.map((pattern) => [pattern, gainOf(pattern)]))),
    };
  }

  /** If there is no harm: the chance that the weighted total fell by more than `limit`, and each stratum's mean squared change. */
  chanceOfFall(limit: number): { chance: number; squaredChanges: number[] } {
    const { chances, likelihoods } = this.#harmless;
    const squares = new Map<Pattern, number>();
    const byKind = this.#kinds.map((kind, index) => {
      let [mean, variance] = [0, 0];
      for (const pattern of this.#patterns) {
        const [fall, square] = momentsOfFall(pattern, kind, likelihoods.get(pattern)![index]!);
        mean += pattern.weights * fall;
        variance += pattern.squaredWeights * (square - fall ** 2);
        squares.set(pattern, (squares.get(pattern) ?? 0) + chances[index]! * square);
      }
      return variance > 0
        ? cumulativeStdNormalProbability((mean - limit) / Math.sqrt(variance))
        : Number(mean > limit);
    });
    return { chance: dot(chances, byKind), squaredChanges: this.#byStratum(squares) };
  }

  #posterior(harm: Harm): Posterior {
    const likelihoods = new Map(this.#patterns.map((pattern) => [pattern, this.#likelihoods(pattern, harm)]));
    const logs = this.#kinds.map(
      ({ chance }, index) =>
        Math.log(chance) +
        sum([...likelihoods].map(([{ strata }, ofKinds]) => strata * Math.log(ofKinds[index]!))),
    );
    const top = Math.max(...logs);
    const scaled = logs.map((log) => Math.exp(log - top));
    return { chances: normalised(scaled), likelihoods, logLikelihood: top + Math.log(sum(scaled)) };
  }

  /** Of a pattern's draws after and `moreOnes` beyond them, for each kind of harmless change and then this harm. */
  #likelihoods({ ones, zeros, old }: Pattern, harm: Harm, moreOnes = 0): number[] {
    const byRate = likelihoodsOf(ones + moreOnes, zeros, harm);
    return this.#kinds.map(({ shares, to }) => {
      const redrawn = dot(to, byRate);
      const byOldRate = shares.map((share, index) => (1 - share) * byRate[index]! + share * redrawn);
      return Math.max(Number.MIN_VALUE, dot(old, byOldRate));
    });
  }

  /** The chance that a pattern's next draw is 1. */
  #nextDraw(pattern: Pattern, harm: Harm, { chances, likelihoods }: Posterior): number {
    const [soFar, withOne] = [likelihoods.get(pattern)!, this.#likelihoods(pattern, harm, 1)];
    return sum(chances.map((chance, index) => (chance * withOne[index]!) / soFar[index]!));
  }

  #byStratum(values: ReadonlyMap<Pattern, number>): number[] {
    return this.#patternOf.map((pattern) => values.get(pattern)!);
  }
}

/** The posterior mean of the old rate less the new one, and of its square. It is zero unless the rate was drawn anew. */
function momentsOfFall(
  { ones, zeros, old }: Pattern,
  { shares, to }: Redrawing,
  likelihood: number,
): [number, number] {
  const powers = (weights: readonly number[]): [number, number, number] => [
    sum(weights),
    dot(weights, RATES),
    sum(weights.map((weight, index) => weight * RATES[index]! ** 2)),
  ];
  const [then0, then1, then2] = powers(old.map((chance, index) => chance * shares[index]!));
  const [now0, now1, now2] = powers(likelihoodsOf(ones, zeros).map((value, index) => value * to[index]!));
  return [
    (then1 * now0 - then0 * now1) / likelihood,
    (then2 * now0 - 2 * then1 * now1 + then0 * now2) / likelihood,
  ];
}

/** Fits the distribution of the old rates by expectation-maximisation, and sets each pattern's `old`. */
function fitted(patterns: readonly Pattern[], { atEachEnd, between }: RatePrior): number[] {
  const madeUp = RATES.map((rate) => (rate === 0 || rate === 1 ? atEachEnd : between / (RATES.length - 2)));
  let distribution = normalised(madeUp);
  for (let step = 0; step < FITTING_STEPS; step++) {
    const counts = [...madeUp];
    for (const pattern of patterns) {
      pattern.old = normalised(pattern.before.map((value, index) => value * distribution[index]!));
      pattern.old.forEach((chance, index) => (counts[index]! += pattern.strata * chance));
    }
    distribution = normalised(counts);
  }
  return distribution;
}

/** The same few counts recur in every round. */
const knownLikelihoods = new Map<string, number[]>();

/** Of so many ones and zeros, at each of `RATES` after this harm. */
function likelihoodsOf(ones: number, zeros: number, harm = NO_HARM): number[] {
  const key = `${ones} ${zeros}`;
  const known = harm === NO_HARM ? knownLikelihoods.get(key) : undefined;
  if (known) return known;
  const values = RATES.map((rate) => (rate <= harm.upTo ? harm.factor * rate : rate)).map(
    (rate) => rate ** ones * (1 - rate) ** zeros,
  );
  if (harm === NO_HARM) knownLikelihoods.set(key, values);
  return values;
}

function normalised(values: readonly number[]): number[] {
  const total = sum(values);
  return values.map((value) => value / total);
}

function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index]! * b[index]!;
  return total;
}
