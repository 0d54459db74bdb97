// The changes that teams really make. Each scene is one trial, and gives the figures that are then averaged.
import { calibrate, check, defineSuite, promote } from "../dist/index.js";
import { mean, OPTIONS, pick, sum } from "./gate-trial.js";

/** Approves `answer`, and gives a way to check any other behaviour against that. Each gets a case's position. */
async function approve(cases, answer, settings = {}, options = OPTIONS) {
  let behave = answer;
  const suite = defineSuite({
    name: "benchmark",
    cases: cases.map((fields, index) => ({ id: `${index}`, expected: "yes", ...fields })),
    target: ({ id }) => behave(Number(id)),
    ...settings,
  });
  const baseline = await promote(suite, (await calibrate(suite, options)).runs, options);
  return (next, more) => ((behave = next), check(suite, baseline, { ...options, ...more }));
}

const says = (passes) => (passes ? "yes" : "no");
const byRates = (rates, random) => (index) => says(random() < rates[index]);
const blank = (size) => Array.from({ length: size }, () => ({}));
const isFail = ({ outcome }) => outcome === "fail";
const isRed = ({ outcome }) => outcome !== "pass";
const some = (row, size, random) => pick(size, row.length, random).map((index) => row[index]);

/** Each item has a family, and whether it passes under each of two wordings. Nothing else is random. */
export async function rewording({ items, size, broken }, random) {
  const chosen = some(items, size, random);
  const wording = () => chosen.map(({ passes }) => passes[Math.floor(2 * random())]);
  const [before, after] = [wording(), wording()];
  const checkOf = await approve(
    chosen.map(({ family }) => ({ family })),
    (index) => says(before[index]),
  );
  const outcomeOf = (passes) => checkOf((index) => says(passes[index]));
  const breaking = (passes, count, family) => {
    const working = chosen.flatMap((item, index) =>
      before[index] && passes[index] && (family ?? item.family) === item.family ? index : [],
    );
    const lost = new Set(some(working, Math.min(count, working.length), random));
    return passes.map((one, index) => one && !lost.has(index));
  };
  const family = items[0].family;
  const members = chosen.filter((item) => item.family === family).length;

  const reworded = await outcomeOf(after);
  return {
    "a rewording is red": isRed(reworded),
    "red although the suite lost under two cases": isRed(reworded) && sum(before) - sum(after) < 2,
    "cases broken": isFail(await outcomeOf(breaking(before, broken))),
    "the same inside a rewording": isFail(await outcomeOf(breaking(after, broken))),
    "30% of a family broken, inside a rewording": isFail(
      await outcomeOf(breaking(after, Math.ceil(0.3 * members), family)),
    ),
  };
}

/** Breaks `broken` of the cases that mostly pass. */
export async function collapse({ row, size, broken }, random) {
  const rates = some(row, size, random);
  const checkOf = await approve(blank(size), byRates(rates, random));
  const lost = new Set(rates.flatMap((rate, index) => (rate >= 0.8 ? index : [])).slice(0, broken));
  return {
    "unchanged is red": isRed(await checkOf(byRates(rates, random))),
    "broken is red": isRed(await checkOf((index) => says(!lost.has(index) && random() < rates[index]))),
  };
}

/** Four common labels and a rare one, whose cases the baseline mostly gets right. */
export async function rareClass({ row, size }, random) {
  const rates = some(row, size, random).map((rate, index) => (index < 4 ? Math.max(0.8, rate) : rate));
  const labelOf = (index) => (index < 4 ? "rare" : `common-${index % 4}`);
  const answer = (index) => (random() < rates[index] ? labelOf(index) : `common-${(index + 1) % 4}`);
  const checkOf = await approve(
    rates.map((_, index) => ({ expected: labelOf(index) })),
    answer,
    { gates: [{ metric: "macroF1" }] },
  );
  return {
    "unchanged is red": isRed(await checkOf(answer)),
    "wiped out is red": isFail(await checkOf((index) => (index < 4 ? "common-0" : answer(index)))),
  };
}

/** Lowers every rate by one factor, until the mean has lost what an unchanged check said it would catch. */
export async function statedDrop({ row, size }, random) {
  const rates = some(row, size, random);
  const checkOf = await approve(blank(size), byRates(rates, random));
  const { gates } = await checkOf(byRates(rates, random));
  const { smallestDrop, interval } = gates.find(({ metric }) => metric === "passRate");
  const lowered = rates.map((rate) => rate * (1 - smallestDrop / mean(rates)));
  return {
    "stated drop is caught": isFail(await checkOf(byRates(lowered, random))),
    "interval holds the true rate":
      interval && interval[0] <= mean(rates) + 1e-9 && mean(rates) - 1e-9 <= interval[1],
  };
}

/** The same for a graded score, which is uniform within `reach` of each case's own level. */
export async function statedScoreDrop({ size, reach }, random) {
  const levels = blank(size).map(() => 0.65 + 0.1 * random());
  const lowerBy = (drop) => (index) => String(levels[index] - drop + reach * (2 * random() - 1));
  const checks = [{ type: "custom", function: ({ output }) => Number(output), threshold: 0.01 }];
  const checkOf = await approve(blank(size), lowerBy(0), { checks });
  const { smallestDrop } = (await checkOf(lowerBy(0))).gates.find(({ metric }) => metric === "score");
  return { "stated drop is caught": isFail(await checkOf(lowerBy(smallestDrop))) };
}

/** Calls take about a second on a clock of our own, and one in fifty stalls for half a minute. */
export async function latency({ size }, random) {
  let time = 0;
  performance.now = () => time;
  const levels = blank(size).map(() => 500 + 1000 * random());
  const taking = (factor) => (index) => {
    time += random() < 0.02 ? 30_000 : factor * levels[index] * Math.exp(random() - 0.5);
    return "yes";
  };
  try {
    const checkOf = await approve(
      blank(size),
      taking(1),
      { gates: [{ metric: "latency" }] },
      { ...OPTIONS, concurrency: 1 },
    );
    const unchanged = await checkOf(taking(1));
    const met = new Set();
    const cold = await checkOf((index) => taking(met.has(index) ? 1 : (met.add(index), 2))(index));
    return {
      "unchanged is red": isRed(unchanged),
      "calls a case when unchanged": unchanged.run.calls / size,
      "calls a case when first calls take twice as long": cold.run.calls / size,
      "1.5 times as slow is red": isFail(await checkOf(taking(1.5))),
    };
  } finally {
    delete performance.now;
  }
}

/** Seven nights, of which one draws full samples. */
export async function week({ row, size }, random) {
  const answer = byRates(some(row, size, random), random);
  const checkOf = await approve(blank(size), answer);
  let calls = 0;
  for (let night = 0; night < 7; night++) calls += (await checkOf(answer, { full: night === 0 })).run.calls;
  return { "calls a case a night": calls / size / 7 };
}

/** Raises every rate towards 1, until the mean has gained `gain`. */
export async function better({ row, size, gain }, random) {
  const rates = some(row, size, random);
  const checkOf = await approve(blank(size), byRates(rates, random));
  const raised = rates.map((rate) => rate + (1 - rate) * Math.min(1, gain / (1 - mean(rates))));
  const isNews = ({ gates }) => gates.some(({ isBetter }) => isBetter);
  return {
    "unchanged is called better": isNews(await checkOf(byRates(rates, random))),
    "a gain is called better": isNews(await checkOf(byRates(raised, random))),
  };
}

/** Each of `changes` is a real edit to a prompt: for each of its cases, the pass rate before and after. */
export async function realEdit({ changes, size }, random) {
  const cases = changes[Math.floor(random() * changes.length)];
  const drawn = blank(size).map(() => cases[Math.floor(random() * cases.length)]);
  const [before, after] = [0, 1].map((side) => drawn.map((rates) => rates[side]));
  const checkOf = await approve(blank(size), byRates(before, random));
  const checked = await checkOf(byRates(after, random));
  return {
    red: isRed(checked),
    "red although these cases lost at most a point": isRed(checked) && mean(before) - mean(after) <= 0.01,
    "calls a case": checked.run.calls / size,
  };
}

/** The mean loses `drop`, all of it in the cases that were already unsteady, or in a few steady ones that halve. */
export async function confinedDrop({ row, size, drop }, random) {
  const rates = some(row, size, random);
  const checkOf = await approve(blank(size), byRates(rates, random));
  const isUnsteady = (rate) => rate > 0 && rate < 1;
  const factor = Math.max(0, 1 - (drop * size) / sum(rates.filter(isUnsteady)));
  const halved = new Set(rates.flatMap((rate, index) => (rate === 1 ? index : [])).slice(0, 2 * drop * size));
  const caught = async (change) => isFail(await checkOf(byRates(rates.map(change), random)));
  return {
    "in the unsteady cases, it is caught": await caught((rate) => (isUnsteady(rate) ? rate * factor : rate)),
    "in steady cases that halve, it is caught": await caught((rate, index) =>
      halved.has(index) ? 0.5 : rate,
    ),
  };
}

/** A floor lies `room` under the pass rate, and a wide tolerance leaves it to decide alone. */
export async function floor({ row, size, room }, random) {
  const rates = some(row, size, random);
  const gates = [{ metric: "passRate", floor: Math.floor(100 * (mean(rates) - room)) / 100, tolerance: 0.5 }];
  const checkOf = await approve(blank(size), byRates(rates, random), { gates });
  const unchanged = await checkOf(byRates(rates, random));
  const lowered = rates.map((rate) => rate * (1 - (room + 0.04) / mean(rates)));
  return {
    "unchanged is red": isRed(unchanged),
    "calls a case when unchanged": unchanged.run.calls / size,
    "4 points lower still is red": isFail(await checkOf(byRates(lowered, random))),
  };
}
