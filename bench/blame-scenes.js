// Finding the cause of a drop, and accepting a change. Each scene is one trial.
import { accept, calibrate, check, defineSuite, promote } from "../dist/index.js";
import { mean, OPTIONS, pick } from "./gate-trial.js";

const LINES = 16;
const promptWith = (edited) =>
  Array.from(
    { length: LINES },
    (_, line) => `Rule ${line} is ${edited.includes(line) ? "new" : "old"}.`,
  ).join("\n");

/** Approves some cases' rates. `world.chance` then gets a case's position, and whether a line is edited in its prompt. */
async function approve({ row, size }, random) {
  const rates = pick(size, row.length, random).map((index) => row[index]);
  const world = { chance: (index) => rates[index] };
  const suiteWith = (edited) =>
    defineSuite({
      name: "benchmark",
      prompt: { system: { text: promptWith(edited) } },
      cases: rates.map((_, index) => ({ id: `${index}`, expected: "yes" })),
      target: ({ id, messages }) =>
        random() < world.chance(Number(id), (line) => messages[0].content.includes(`Rule ${line} is new`))
          ? "yes"
          : "no",
    });
  const first = suiteWith([]);
  const baseline = await promote(first, (await calibrate(first, OPTIONS)).runs, OPTIONS);
  return {
    rates,
    world,
    suiteWith,
    baseline,
    checkWith: (edited) => check(suiteWith(edited), baseline, OPTIONS),
  };
}

/** Eight lines are edited, and `together` of them break 3 to 5 steady cases when all are present. */
export async function guiltyHunks(settings, random) {
  const { rates, world, checkWith } = await approve(settings, random);
  const edited = pick(8, LINES, random);
  const guilty = edited.slice(0, settings.together);
  const count = settings.broken ?? 3 + Math.floor(3 * random());
  const broken = rates.flatMap((rate, index) => (rate >= 0.8 ? index : [])).slice(0, count);
  world.chance = (index, has) => (broken.includes(index) && guilty.every(has) ? 0 : rates[index]);
  const { outcome, cause } = await checkWith(edited);
  const named = cause?.hunks.map(({ line }) => line - 1) ?? [];
  const isInnocent = (line) => !guilty.includes(line);
  return {
    fails: outcome === "fail",
    "named, and no other": named.length === guilty.length && !named.some(isInnocent),
    "an innocent hunk is named": named.some(isInnocent),
    "calls on the cause": cause?.calls,
    "over 200 calls": (cause?.calls ?? 0) > 200,
  };
}

/** Every rate is scaled so that the mean loses `drift`, or a normal amount of deviation `deviation`, and `harm` by one edit. */
export async function spreadDrop({ drift = 0, deviation = 0, harm = 0, ...settings }, random) {
  const { rates, world, checkWith } = await approve(settings, random);
  const shift = deviation * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const edited = pick(harm ? 4 : 1, LINES, random);
  const meanRate = mean(rates);
  world.chance = (index, has) =>
    rates[index] * (1 - (drift + shift + (has(edited[0]) ? harm : 0)) / meanRate);
  const { outcome, cause } = await checkWith(edited);
  return {
    "fails without the control": outcome === "fail" || cause?.kind === "elsewhere",
    fails: outcome === "fail",
    "the harmful hunk is named alone":
      cause?.hunks.length === 1 && cause.hunks[0].line - 1 === edited[0] && harm > 0,
    "an innocent hunk is named": cause?.hunks.some(({ line }) => !harm || line - 1 !== edited[0]) ?? false,
    "calls a case on the cause": cause && cause.calls / rates.length,
  };
}

/** A drop that is caught is accepted from its check's samples, and then checked again. */
export async function accepted({ drop, ...settings }, random) {
  const { rates, world, suiteWith, baseline, checkWith } = await approve(settings, random);
  const lowered = rates.map((rate) => rate * (1 - drop / mean(rates)));
  world.chance = (index, has) => (has(0) ? lowered : rates)[index];
  const suite = suiteWith([0]);
  const { outcome, run } = await checkWith([0]);
  if (outcome !== "fail") return accepted({ drop, ...settings }, random);
  const next = await accept(suite, { ...OPTIONS, previous: baseline, from: run, note: "on purpose" });
  const verdicts = next.baseline.samples.flatMap(({ runs }) =>
    runs.flatMap((one) => one.verdicts.split(" ")),
  );
  return {
    "more calls a case": next.samples / rates.length,
    "bias in points": 100 * (mean(verdicts.map((verdict) => Number(verdict === "ok"))) - mean(lowered)),
    "the next check is red": (await check(suite, next.baseline, OPTIONS)).outcome !== "pass",
  };
}
