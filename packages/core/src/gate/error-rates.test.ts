/**
 * How often the comparer is red, and what that costs, on simulated suites. Every sample has a seed of its own, so the
 * figures move only when a rule does. Most scenes lie near a rule's edge, where a looser or stricter one shows.
 */
import { expect, test } from "@jest/globals";
import { seededRandom } from "../../../../bench/random.js";
import { drawnFor } from "../evidence/batches.ts";
import { compareEvidence } from "./compare.ts";
import { confirmedDrops, nextRound } from "./standards/confirmed.ts";
import { withinMargin } from "./standards/margin.ts";

const calm = (random) => (random() < 0.15 ? random() : Number(random() < 0.82));
const noisy = (random) => (random() < 0.55 ? random() : Number(random() < 0.7));

/** Each gives a case's pass rate in the baseline, in the first batch and in the fresh one. */
const scaled =
  (rateOf, first, fresh = first) =>
  (random) => {
    const rate = rateOf(random);
    return [rate, rate * first, rate * fresh];
  };
function unsteadyLose(random) {
  const rate = calm(random);
  return [rate, ...Array(2).fill(rate < 1 ? 0.3 * rate : rate)];
}
function reworded(random) {
  const isFlipped = random() < 0.16;
  const before = Number(isFlipped ? random() >= 0.5 : random() < 0.85);
  const after = isFlipped ? 1 - before : before;
  return [before, after, after];
}
const broken = (rateOf, count) => (random, index) =>
  index < count ? [0.95, 0, 0] : scaled(rateOf, 1)(random);

function simulate({ size, rates, families, gates = [], isStored, margin }, seed) {
  const random = seededRandom(seed);
  const rules = { samples: 5, gates, caseTolerance: 0.4, coverage: { minCases: 8, maxLost: 0.2 } };
  const cases = Array.from({ length: size }, (_, index) => ({
    id: `${index}`,
    family: families && `${index % families}`,
    rates: rates(random, index),
    luck: Array.from({ length: 45 }, random),
  }));
  const today = { config: { rules, reader: 1 }, cases };
  const sample = ({ rates: [then, first, fresh], luck }, nth, slot) => ({
    verdict: luck[nth] < (nth < 15 ? then : slot.batch === 1 ? first : fresh) ? "ok" : "wrong",
    ...slot,
  });
  const sideOf = (from, length) => ({
    ...today,
    results: new Map(
      cases.map((one) => [one.id, Array.from({ length }, (_, nth) => sample(one, from + nth, { batch: 1 }))]),
    ),
  });
  const sides = { today, before: sideOf(0, 15), after: sideOf(15, isStored ? 5 : 1) };
  for (;;) {
    const decision = compareEvidence(sides, margin ? withinMargin(margin) : confirmedDrops(sides, {}));
    const isOut =
      margin &&
      decision.statuses.gates.some(
        ({ status, reason }) => status === "fail" || reason === "margin-not-shown",
      );
    const needs = isStored || isOut ? [] : nextRound(decision.needs);
    if (needs.length === 0)
      return { ...decision.statuses, calls: decision.pairs.flatMap(({ now }) => now).length / size };
    for (const { cases: wanted, rounds, ...slot } of needs) {
      for (const { id } of wanted) {
        const results = sides.after.results.get(id);
        while (drawnFor(results, slot) < rounds) results.push(sample(cases[id], 15 + results.length, slot));
      }
    }
  }
}

const floor = [{ metric: "passRate", floor: 0.7, tolerance: 0.5 }];
const SCENES = {
  "unchanged, calm": [{ size: 100, rates: scaled(calm, 1) }, 100, [0, 0, 1.27]],
  "unchanged, noisy, in five families": [
    { size: 30, families: 5, rates: scaled(noisy, 1) },
    200,
    [0, 0, 3.19],
  ],
  "a burst in the first batch": [{ size: 30, rates: scaled(noisy, 0.85, 1) }, 100, [6, 0, 8.67]],
  "a slight drop over all cases": [{ size: 30, rates: scaled(calm, 0.95) }, 150, [39, 0, 6.69]],
  "a slight drop, in five families": [
    { size: 30, families: 5, rates: scaled(noisy, 0.88) },
    60,
    [67, 0, 8.07],
  ],
  "a drop in the unsteady cases alone": [{ size: 100, rates: unsteadyLose }, 30, [97, 0, 6.07]],
  "a rewording, in five families": [{ size: 60, families: 5, rates: reworded }, 80, [26, 0, 2.8]],
  "three broken among noisy cases": [{ size: 100, rates: broken(noisy, 3) }, 30, [93, 0, 6.97]],
  "one broken among few": [{ size: 21, rates: broken(calm, 1) }, 60, [0, 0, 2.5]],
  "a stored run with a slight drop": [
    { size: 30, rates: scaled(calm, 0.93), isStored: true },
    150,
    [31, 31, 5.0],
  ],
  "a floor near the pass rate": [{ size: 50, rates: scaled(calm, 0.95), gates: floor }, 60, [18, 0, 5.05]],
  "a variant that is worse by half the margin": [
    { size: 50, rates: scaled(calm, 0.97), margin: 0.05 },
    60,
    [33, 3, 6.03],
  ],
};

// The figures are: percent that fail, percent that are inconclusive, and calls a case.
test.each(Object.entries(SCENES))("%s", (_, [scene, trials, [fails, inconclusive, calls]]) => {
  const results = Array.from({ length: trials }, (_, seed) => simulate(scene, seed));
  const percent = (wanted) => (100 * results.filter(({ outcome }) => outcome === wanted).length) / trials;
  const spent = results.reduce((total, one) => total + one.calls, 0) / trials;
  expect({
    fails: Math.round(percent("fail")),
    inconclusive: Math.round(percent("inconclusive")),
    calls: spent,
  }).toEqual({
    fails,
    inconclusive,
    calls: expect.closeTo(calls, 1.5),
  });
});
