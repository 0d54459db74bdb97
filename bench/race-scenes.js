// A race of five variants against a baseline. Each is worse by some points, and the worse it is, the less it costs.
import { calibrate, defineSuite, promote, race } from "../dist/index.js";
import { mean, OPTIONS, pick } from "./gate-trial.js";

const LOSSES = { same: 0, "also same": 0, margin: 0.05, poor: 0.1, bad: 0.2 };

export async function raced({ row, size }, random) {
  const rates = pick(size, row.length, random).map((index) => row[index]);
  const losing = (lost, costUsd) => {
    const factor = 1 - lost / mean(rates);
    return ({ id }) => ({ output: random() < rates[id] * factor ? "yes" : "no", usage: { costUsd } });
  };
  const suite = defineSuite({
    name: "benchmark",
    cases: rates.map((_, index) => ({ id: `${index}`, expected: "yes" })),
    target: losing(0, 9),
    variants: Object.fromEntries(
      Object.entries(LOSSES).map(([name, lost], index) => [name, { target: losing(lost, 5 - index) }]),
    ),
  });
  const baseline = await promote(suite, (await calibrate(suite, OPTIONS)).runs, OPTIONS);
  const { variants, cheapest, calls } = await race(suite, baseline, OPTIONS);
  const named = (name) => variants.find((one) => one.name === name);
  const isGood = (name) => ["as-good", "better"].includes(named(name).verdict);
  return {
    "worse by the margin is called as good": isGood("margin"),
    "identical is called as-good": named("also same").verdict === "as-good",
    "the right one wins": cheapest === "also same",
    "calls a case for one 20 points worse": named("bad").calls / size,
    "calls, over five times the winner's":
      cheapest === null ? undefined : calls / (5 * named(cheapest).calls),
  };
}
