// One trial of the gate benchmark: a baseline of three runs, then one check for each kind of change.
import { calibrate, check, defineSuite, promote, run } from "../dist/index.js";

export const SAMPLES = 5;
export const OPTIONS = { env: {} };

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

export function pick(count, from, random) {
  const order = Array.from({ length: from }, (_, index) => [random(), index]).sort((a, b) => a[0] - b[0]);
  return Array.from({ length: count }, (_, index) => order[index % from][1]);
}

/** For each kind of change, a case's chance to pass on its nth sample. */
function changesOf(rates, realRates, drop) {
  const factor = 1 - drop / mean(rates);
  const broken = [...rates];
  for (let index = 0; index < rates.length && mean(rates) - mean(broken) < drop - 1e-9; index++) {
    if (rates[index] >= 0.8) broken[index] = 0;
  }
  return {
    unchanged: (index) => rates[index],
    burst: (index, nth) => rates[index] * (nth < SAMPLES ? factor : 1),
    spread: (index) => rates[index] * factor,
    broken: (index) => broken[index],
    real: (index) => realRates[index],
  };
}

/** What each variant adds to the plain suite. */
export const VARIANTS = {
  plain: {},
  "five families": { family: (index) => `family-${index % 5}` },
  "a graded score": { graded: true },
  "precision and recall gates": {
    settings: { positive: "yes", gates: [{ metric: "precision" }, { metric: "recall" }] },
  },
  "5% transport errors": { transport: 0.05 },
  "3% malformed replies": { malformed: 0.03 },
  "five families, 5% errors and 3% malformed": {
    family: (index) => `family-${index % 5}`,
    transport: 0.05,
    malformed: 0.03,
  },
  "10% 503s that the baseline never met": { busy: 0.1 },
  "a baseline of one run": { oneRun: true },
};

export function suiteFor(size, variant, system, random) {
  const { family, graded, settings, transport = 0, malformed = 0, busy = 0 } = variant;
  const labelOf = (index) => (index % 2 === 0 ? "yes" : "no");
  const score = ({ output, expected }) => (output === expected ? 0.7 + 0.3 * random() : 0.69 * random());
  return defineSuite({
    name: "benchmark",
    cases: Array.from({ length: size }, (_, index) => ({
      id: `${index}`,
      expected: labelOf(index),
      family: family?.(index),
    })),
    checks: graded ? [{ type: "custom", function: score, threshold: 0.7 }] : undefined,
    ...settings,
    target({ id }) {
      if (random() < transport) throw new Error("connection reset");
      if (system.isApproved && busy && random() < busy) throw new Error("503 Service Unavailable");
      if (random() < malformed) return "";
      const index = Number(id);
      return labelOf(random() < system.chance(index, system.drawn[index]++) ? index : index + 1);
    },
  });
}

/** The rival rules see a fixed five samples a case. The plain two go by the promoted run, the test by all three. */
function rivals(baseline, after, random) {
  const before = baseline.cases.map(({ score }) => score);
  const differences = baseline.samples
    .map(({ runs }) => runs.flatMap(({ verdicts }) => verdicts.split(" ")))
    .map((verdicts, index) => mean(verdicts.map((verdict) => Number(verdict === "ok"))) - after[index])
    .filter((difference) => difference !== 0);
  const observed = sum(differences);
  let asLarge = 0;
  // It stops once the p-value of 1,000 flips cannot be under 1%.
  for (let flip = 0; flip < 1000 && asLarge < 10; flip++) {
    if (sum(differences.map((difference) => (random() < 0.5 ? difference : -difference))) >= observed - 1e-9)
      asLarge++;
  }
  return {
    "a majority flips": before.some((score, index) => score > 0.5 && after[index] < 0.5),
    "mean drops 2 points": mean(before) - mean(after) > 0.02 + 1e-9,
    "sign-flip test, 1%": asLarge < 10,
  };
}

/** Gives one result for each of `checks` rounds of checks against the same baseline. */
export async function trial({ row, realRow, size, drop, variant, changes, checks = 1 }, random) {
  const picked = pick(size, row.length, random);
  const chances = changesOf(
    picked.map((index) => row[index]),
    picked.map((index) => realRow?.[index]),
    drop,
  );
  const system = { chance: chances.unchanged, drawn: picked.map(() => 0) };
  const suite = suiteFor(size, VARIANTS[variant], system, random);
  const makeBaseline = async () =>
    promote(
      suite,
      VARIANTS[variant].oneRun ? await run(suite, OPTIONS) : (await calibrate(suite, OPTIONS)).runs,
      OPTIONS,
    );
  const baseline = await makeBaseline();

  const results = Array.from({ length: checks }, () => ({}));
  for (const [result, change] of results.flatMap((one) => changes.map((kind) => [one, kind]))) {
    Object.assign(system, { chance: chances[change], drawn: picked.map(() => 0), isApproved: true });
    const { outcome, run: checked } = await check(suite, baseline, OPTIONS);
    const fixed = picked.map((_, index) =>
      mean(Array.from({ length: SAMPLES }, (_, nth) => Number(random() < chances[change](index, nth)))),
    );
    // An inconclusive check stops a merge too, so it is a false alarm and no catch.
    const isRed = ["unchanged", "burst"].includes(change) ? outcome !== "pass" : outcome === "fail";
    const others = variant === "plain" ? rivals(baseline, fixed, random) : {};
    result[change] = { red: { ...others, stillgood: isRed }, calls: checked.calls / size };
  }
  return results;
}
