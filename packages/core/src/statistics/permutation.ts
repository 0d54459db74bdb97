/**
 * Exact stratified permutation tests. If nothing had changed, any of a stratum's values could as well have come after
 * as before. The p-value is the share of all such permutations that look at least this low.
 */
import { count, sum, variance } from "../common/numbers.ts";
import type { Stratum } from "./strata.ts";

/** The chance of each whole number from `start` upwards. */
interface Distribution {
  start: number;
  chances: Float64Array;
}

const NEGLIGIBLE = 1e-14;
/** The variance, in grid steps, that convolves in well under a second. A finer grid would add nothing. */
const GRID_VARIANCE = 20_000;
const FINEST_STEP = 1e-9;

/** The chance of a total over the values after that is this low or lower. */
export function sumTest(strata: readonly Stratum[]): number {
  return weightedSumTest(strata, () => 1);
}

/**
 * The same, but a low value in a stratum that is nearly always at its highest counts up to four times. That finds a fall
 * which is spread thinly with about half the samples. No permutation changes a weight, so the test stays exact.
 */
export function lapseTest(strata: readonly Stratum[]): number {
  return weightedSumTest(strata, (pooled) => {
    const best = Math.max(...pooled);
    return Math.round(1 / (1.25 - count(pooled, (value) => value === best) / pooled.length));
  });
}

/** `weightOf` gives a small whole number for a stratum's values on both sides together. */
function weightedSumTest(strata: readonly Stratum[], weightOf: (pooled: number[]) => number): number {
  const informative = strata.filter(varies);
  const step = gridStep(informative);
  let observed = 0;
  const parts = informative.map(({ before, after }) => {
    const pooled = after.concat(before);
    const [least, weight] = [Math.min(...pooled), weightOf(pooled)];
    const steps = pooled.map((value) => Math.round((value - least) / step));
    observed += weight * sum(steps.slice(0, after.length));
    return multiplied(sumsOfDraws(steps, after.length), weight);
  });
  return chanceOfAtMost(observed, parts);
}

/**
 * On values of 0 and 1. A stratum counts only where its majority differs
 * between the sides, and then by its weight times how far its share moved.
 */
export function majorityTest(strata: readonly (Stratum & { weight: number })[]): number {
  const informative = strata.filter((stratum) => stratum.weight !== 0 && varies(stratum));
  const heaviest = informative.reduce((most, { weight }) => Math.max(most, Math.abs(weight)), 0);
  const levels = Math.max(4, Math.min(30, Math.floor(Math.sqrt((10 * GRID_VARIANCE) / informative.length))));
  return evidenceTest(informative, levels, ({ weight }, then, now) =>
    Math.sign(now - 0.5) === Math.sign(then - 0.5)
      ? 0
      : Math.round(((now - then) * weight * levels) / heaviest),
  );
}

/**
 * On values of 0 and 1: the chance of a total this low or lower, where each stratum gives a whole number within
 * `levels` of zero for its shares on the two sides.
 */
export function evidenceTest<Given extends Stratum>(
  strata: readonly Given[],
  levels: number,
  evidenceOf: (stratum: Given, then: number, now: number) => number,
): number {
  let observed = 0;
  const parts = strata.filter(varies).map((stratum): Distribution => {
    const { before, after } = stratum;
    const hits = sum(before) + sum(after);
    const evidence = (drawn: number): number =>
      evidenceOf(stratum, (hits - drawn) / before.length, drawn / after.length);
    observed += evidence(sum(after));
    const drawn = sumsOfDraws(after.concat(before), after.length);
    const chances = new Float64Array(2 * levels + 1);
    drawn.chances.forEach((chance, index) => (chances[evidence(drawn.start + index) + levels]! += chance));
    return trimmed(-levels, chances);
  });
  return chanceOfAtMost(observed, parts);
}

function varies({ before, after }: Stratum): boolean {
  const differs = (value: number): boolean => value !== before[0];
  return before.length > 0 && after.length > 0 && (after.some(differs) || before.some(differs));
}

/**
 * The largest step that all values are multiples of, or a coarser one where that would be slow.
 * Rounding treats both sides alike, so the test stays exact for the rounded values.
 */
function gridStep(strata: readonly Stratum[]): number {
  let common = 0;
  let spread = 0;
  for (const { before, after } of strata) {
    for (const value of before.concat(after)) {
      const gap = Math.round(Math.abs(value - before[0]!) / FINEST_STEP);
      if (gap !== 0 && gap !== common) common = gcd(common, gap);
    }
    spread += (variance(before, after) * before.length * after.length) / (before.length + after.length);
  }
  const exact = Math.max(1, common) * FINEST_STEP;
  const affordable = Math.sqrt(spread / Math.max(GRID_VARIANCE, 2 * strata.length));
  return exact * Math.max(1, Math.ceil(affordable / exact));
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Zeros and ones come in few patterns, which recur all the time. */
const knownPatterns = new Map<string, Distribution>();

/** The distribution of the sum of `size` of these whole numbers, drawn without replacement. */
function sumsOfDraws(values: number[], size: number): Distribution {
  if (values.some((value) => value > 1)) return countDraws(values, size);
  const pattern = `${size} ${sum(values)} ${values.length}`;
  if (!knownPatterns.has(pattern)) knownPatterns.set(pattern, countDraws(values, size));
  return knownPatterns.get(pattern)!;
}

function countDraws(values: number[], size: number): Distribution {
  values.sort((a, b) => a - b);
  const width = sum(values.slice(-size)) + 1;
  // ways[k * width + s]: how many k of the values so far add up to s.
  const ways = new Float64Array((size + 1) * width);
  ways[0] = 1;
  values.forEach((value, seen) => {
    for (let taken = Math.min(seen, size - 1); taken >= 0; taken--) {
      const [from, to] = [taken * width, (taken + 1) * width + value];
      const most = Math.min(taken * value, width - 1 - value);
      for (let total = 0; total <= most; total++) ways[to + total]! += ways[from + total]!;
    }
  });
  const counts = ways.slice(size * width);
  const all = counts.reduce((total, ofSum) => total + ofSum);
  return trimmed(
    0,
    counts.map((ofSum) => ofSum / all),
  );
}

function multiplied(distribution: Distribution, factor: number): Distribution {
  if (factor === 1) return distribution;
  const chances = new Float64Array(factor * (distribution.chances.length - 1) + 1);
  distribution.chances.forEach((chance, index) => (chances[factor * index] = chance));
  return { start: factor * distribution.start, chances };
}

function chanceOfAtMost(observed: number, parts: readonly Distribution[]): number {
  if (parts.length === 0) return 1;
  const { start, chances } = totalOf(parts);
  return Math.min(
    1,
    chances.subarray(0, Math.max(0, observed - start + 1)).reduce((total, chance) => total + chance, 0),
  );
}

/** Halves are joined pairwise, so that most of the work is on short distributions. */
function totalOf(parts: readonly Distribution[]): Distribution {
  if (parts.length === 1) return parts[0]!;
  const half = parts.length >> 1;
  const [a, b] = [totalOf(parts.slice(0, half)), totalOf(parts.slice(half))];
  const [left, right] = [a.chances, b.chances];
  const chances = new Float64Array(left.length + right.length - 1);
  for (let i = 0; i < left.length; i++) {
    const chance = left[i]!;
    if (chance > 0) for (let j = 0; j < right.length; j++) chances[i + j]! += chance * right[j]!;
  }
  return trimmed(a.start + b.start, chances);
}

function trimmed(start: number, chances: Float64Array): Distribution {
  let [first, end] = [0, chances.length];
  while (chances[first]! < NEGLIGIBLE) first++;
  while (chances[end - 1]! < NEGLIGIBLE) end--;
  return {
    start: start + first,
    chances: end - first < chances.length ? chances.subarray(first, end) : chances,
  };
}
