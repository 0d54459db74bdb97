/** The metrics that go by each case's majority, and not by its share of samples. */
import { count, mean, meanOrNull } from "../common/numbers.ts";
import type { SampleResult } from "./records.ts";
import type { CaseEntry } from "./snapshot.ts";

export interface Measure {
  value: number | null;
  count?: number;
  of?: number;
}

/** What a case should answer. */
export interface Labelled {
  expectsPositive?: boolean;
  label?: string;
}

export function labelsOf({ positive, label }: Pick<CaseEntry, "positive" | "label">): Labelled {
  return { expectsPositive: positive, label };
}

/** One case's values for a metric. */
export interface CaseValues extends Labelled {
  values: readonly number[];
  results: readonly SampleResult[];
}

export interface MajorityRule {
  /** Each value is 1 or 0, and `sideOf` gives a case's majority. */
  measure(cases: readonly CaseValues[], sideOf: (values: readonly number[]) => number | undefined): Measure;
  /** How much the metric rises as one case's share of ones rises by one. */
  weigher(cases: readonly (Labelled & { values: readonly number[] })[]): (item: Labelled) => number;
}

interface Confusion {
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
}

/** A metric that is a count over a total, both from the confusion matrix of one label. */
function ratioRule(
  ratio: (matrix: Confusion) => [count: number, of: number],
  isPositive = (item: Labelled): boolean => item.expectsPositive === true,
): MajorityRule {
  const confusionOf = (
    cases: readonly (Labelled & { values: readonly number[] })[],
    hit: (values: readonly number[]) => number | undefined,
  ): Confusion => {
    const matrix = { truePositives: 0, falsePositives: 0, falseNegatives: 0 };
    for (const item of cases) {
      const share = hit(item.values);
      if (share === undefined) continue;
      matrix[isPositive(item) ? "truePositives" : "falsePositives"] += share;
      if (isPositive(item)) matrix.falseNegatives += 1 - share;
    }
    return matrix;
  };
  return {
    measure(cases, sideOf) {
      const [hits, of] = ratio(confusionOf(cases, sideOf));
      return { value: of > 0 ? hits / of : null, count: hits, of };
    },
    weigher(cases) {
      const [hits, of] = ratio(confusionOf(cases, mean));
      const slope = ([moreHits, moreOf]: [number, number]): number =>
        of > 0 ? (moreHits - (hits / of) * moreOf) / of : 0;
      const ofPositive = slope(ratio({ truePositives: 1, falseNegatives: -1, falsePositives: 0 }));
      const ofNegative = slope(ratio({ truePositives: 0, falseNegatives: 0, falsePositives: 1 }));
      return (item) => (isPositive(item) ? ofPositive : ofNegative);
    },
  };
}

const found = (m: Confusion): [number, number] => [m.truePositives, m.truePositives + m.falseNegatives];

/** Every case counts as positive, and a hit is an ok majority. */
export const ACCURACY = ratioRule(found, () => true);
export const RECALL = ratioRule(found);
export const PRECISION = ratioRule((m) => [m.truePositives, m.truePositives + m.falsePositives]);
export const F1 = ratioRule((m) => [
  2 * m.truePositives,
  2 * m.truePositives + m.falsePositives + m.falseNegatives,
]);

/** The mean of every label's F1, so that a rare label counts as much as a common one. A value of 1 is the expected label. */
export const MACRO_F1: MajorityRule = {
  measure(cases, sideOf) {
    const decided = cases.flatMap(({ label, values, results }) => {
      const side = label === undefined ? undefined : sideOf(values);
      return side === undefined
        ? []
        : [
            {
              label,
              answer: side === 1 ? label : commonest(results.flatMap(({ answered }) => answered ?? [])),
            },
          ];
    });
    const byAnswer = Map.groupBy(decided, ({ answer }) => answer);
    const scores = [...Map.groupBy(decided, ({ label }) => label)].map(
      ([label, expecting]) =>
        (2 * count(expecting, ({ answer }) => answer === label)) /
        (expecting.length + (byAnswer.get(label)?.length ?? 0)),
    );
    return { value: meanOrNull(scores) };
  },
  weigher(cases) {
    const byLabel = Map.groupBy(
      cases.filter(({ label }) => label !== undefined),
      ({ label }) => label,
    );
    return ({ label }) => 1 / (byLabel.size * (byLabel.get(label)?.length ?? Infinity));
  },
};

function commonest(answers: readonly string[]): string | undefined {
  return [...Map.groupBy(answers.toSorted(), (answer) => answer)].sort(
    ([, a], [, b]) => b.length - a.length,
  )[0]?.[0];
}
