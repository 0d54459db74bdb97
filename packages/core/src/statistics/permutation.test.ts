import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { lapseTest, majorityTest, sumTest } from "./permutation.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Every way to deal a case's samples to the two sides. */
function deals({ before, after }) {
  const pooled = [...before, ...after];
  return Array.from({ length: 2 ** pooled.length }, (_, mask) => ({
    after: pooled.filter((_, index) => (mask >> index) & 1),
    before: pooled.filter((_, index) => !((mask >> index) & 1)),
  })).filter((deal) => deal.after.length === after.length);
}

function byBruteForce(strata, statistic) {
  const observed = sum(strata.map(statistic));
  const totals = strata.reduce(
    (sofar, stratum) =>
      deals(stratum).flatMap((deal) => sofar.map((total) => total + statistic({ ...stratum, ...deal }))),
    [0],
  );
  return totals.filter((total) => total <= observed + 1e-9).length / totals.length;
}

const strataOf = (value, extra = {}) =>
  fc.array(
    fc.record({
      before: fc.array(value, { minLength: 1, maxLength: 4 }),
      after: fc.array(value, { minLength: 1, maxLength: 3 }),
      ...extra,
    }),
    { maxLength: 3 },
  );

test.each([
  ["passes", fc.constantFrom(0, 1)],
  ["scores", fc.integer({ min: 0, max: 20 }).map((steps) => steps / 20)],
  ["negated latencies", fc.integer({ min: -90, max: -10 })],
])("the test on %s agrees with enumeration", async (_, value) => {
  await fc.assert(
    fc.property(strataOf(value), (strata) => {
      expect(sumTest(strata)).toBeCloseTo(
        byBruteForce(strata, ({ after }) => sum(after)),
        10,
      );
    }),
    { seed: 2, numRuns: 200 },
  );
});

test("the test on lapses agrees with enumeration", async () => {
  const weighted = ({ before, after }) => {
    const pooled = [...before, ...after];
    const atBest = pooled.filter((value) => value === Math.max(...pooled)).length / pooled.length;
    return sum(after) * (atBest >= 0.85 ? 3 : atBest > 0.59 ? 2 : 1);
  };
  await fc.assert(
    fc.property(strataOf(fc.constantFrom(0, 0.5, 1, 1, 1, 1)), (strata) => {
      expect(lapseTest(strata)).toBeCloseTo(byBruteForce(strata, weighted), 10);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test("the test on majorities agrees with enumeration", async () => {
  const evidence = ({ before, after, weight }) => {
    const [then, now] = [sum(before) / before.length, sum(after) / after.length];
    return Math.sign(then - 0.5) === Math.sign(now - 0.5) ? 0 : Math.round((now - then) * weight * 30);
  };
  await fc.assert(
    fc.property(strataOf(fc.constantFrom(0, 1), { weight: fc.constantFrom(1, -1) }), (strata) => {
      expect(majorityTest(strata)).toBeCloseTo(byBruteForce(strata, evidence), 10);
    }),
    { seed: 3, numRuns: 200 },
  );
});

test("on many cases it matches the binomial", () => {
  const flips = (down, up) => [
    ...Array(down).fill({ before: [1], after: [0] }),
    ...Array(up).fill({ before: [0], after: [1] }),
  ];
  expect(sumTest(flips(60, 40))).toBeCloseTo(0.028444, 6);
});
