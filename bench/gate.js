// How often the gate is wrong, and what it costs, beside three rival rules. docs/benchmarks.md gives the method.
// npm run bench:gate -- [COUNTS.jsonl] [--judges FOLDER] [--changes TABLES.jsonl] [--trials N] [--only TEXT] [--seed N]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { crc32 } from "node:zlib";
import * as blame from "./blame-scenes.js";
import { preferring } from "./preference-scenes.js";
import { raced } from "./race-scenes.js";
import * as scenes from "./gate-scenes.js";
import { mean, SAMPLES, trial, VARIANTS } from "./gate-trial.js";
import { seededRandom } from "./random.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    trials: { type: "string", default: "1000" },
    judges: { type: "string" },
    changes: { type: "string" },
    only: { type: "string", default: "" },
    seed: { type: "string", default: "1" },
  },
});
const random = seededRandom(Number(flags.seed));
/** Each trial has a seed of its own, so that two builds meet the same suites and differ only where their rules do. */
const randomFor = (title, nth) => seededRandom(crc32(`${flags.seed} ${title} ${nth}`));
const CHANGES = ["unchanged", "burst", "spread", "broken", "real"];
const NAMES = {
  calm: "gpt-4-0613+cot_temp0.2_output",
  noisy: "gpt-3.5-turbo-0613+cot_temp0.8_output",
  real: "gpt-4-0613_temp0.2_output",
};

const rowsOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function recordedRates(path) {
  const rows = rowsOf(path);
  return Object.fromEntries(
    rows.map(({ run, passes, samples }) => [run, passes.map((count) => count / samples)]),
  );
}

/** Most cases always pass or always fail, and some are unsteady. */
function syntheticRates() {
  const row = (passing, unsteady) =>
    Array.from({ length: 800 }, () => (random() < unsteady ? random() : Number(random() < passing)));
  return { [NAMES.calm]: row(0.82, 0.15), [NAMES.noisy]: row(0.6, 0.55) };
}

const rates = positionals[0] ? recordedRates(positionals[0]) : syntheticRates();
const suite = (kind, size, drop, variant = "plain", changes = CHANGES.slice(0, 4)) => ({
  title: `${kind}, ${size} cases, ${drop * 100} points${variant === "plain" ? "" : `, ${variant}`}`,
  row: rates[NAMES[kind] ?? kind],
  realRow: rates[NAMES.real],
  size,
  drop,
  variant,
  changes,
  // Most of a variant's time would go to baselines, so each of its baselines meets five checks.
  checks: variant === "plain" ? 1 : 5,
});
const standard = (variant, changes) => [
  suite("calm", 100, 0.05, variant, changes ?? CHANGES.slice(0, rates[NAMES.real] ? 5 : 4)),
  suite("calm", 21, 0.1, variant, changes),
  suite("noisy", 100, 0.05, variant, changes),
];
const untuned = Object.keys(rates).filter((name) => name !== NAMES.calm && name !== NAMES.noisy);
const groups = {
  main: standard(),
  large: [suite("calm", 1000, 0.05, "plain", ["unchanged", "spread"])],
  variants: Object.keys(VARIANTS)
    .slice(1)
    .flatMap((variant) =>
      standard(variant, VARIANTS[variant].oneRun ? ["unchanged", "spread"] : ["unchanged"]),
    ),
  untuned: untuned.map((name, index) =>
    suite(
      name,
      ...[
        [12, 0.2],
        [50, 0.1],
        [250, 0.04],
      ][index % 3],
    ),
  ),
};

console.log(
  `${flags.trials} trials, ${positionals[0] ? "recorded" : "synthetic"} rates, seed ${flags.seed}. Each cell is the share that was red.\n`,
);
console.log(
  `| suite | rule | ${CHANGES.join(" | ")} | calls a case when unchanged |\n|${" --- |".repeat(CHANGES.length + 3)}`,
);
for (const [group, suites] of Object.entries(groups)) {
  for (const settings of suites.filter(({ title }) => `${group}: ${title}`.includes(flags.only))) {
    const trials = [];
    while (trials.length < Number(flags.trials))
      trials.push(...(await trial(settings, randomFor(settings.title, trials.length))));
    const average = (read) => trials.reduce((total, one) => total + Number(read(one)), 0) / trials.length;
    for (const rule of Object.keys(trials[0].unchanged.red).filter(
      (one) => group === "main" || one === "stillgood",
    )) {
      const cells = CHANGES.map((change) =>
        settings.changes.includes(change)
          ? `${(100 * average((one) => one[change].red[rule])).toFixed(2)}%`
          : "",
      );
      const calls = rule === "stillgood" ? average((one) => one.unchanged.calls).toFixed(2) : SAMPLES;
      console.log(`| ${settings.title} | ${rule} | ${cells.join(" | ")} | ${calls} |`);
    }
  }
}

/** A judge's two orders of each item stand for two wordings of one prompt. */
function itemsOf(judge) {
  if (!flags.judges) {
    return Array.from({ length: 419 }, (_, index) => {
      const passes = random() < 0.145 ? [0, 1] : Array(2).fill(Number(random() < 0.9));
      return { family: `family-${index % 5}`, passes, byPlace: passes.toReversed() };
    });
  }
  const replies = rowsOf(`${flags.judges}/replies/${judge}.jsonl`);
  return rowsOf(`${flags.judges}/items.jsonl`).map(({ id, family, gold }) => {
    const passes = replies.filter((reply) => reply.id === id).map(({ winner }) => Number(winner === gold));
    // With the better output in first place, and then in second.
    return { family, passes, byPlace: gold === 1 ? passes : passes.toReversed() };
  });
}

const rewordings = (judge, sizes) =>
  sizes.map(([size, broken]) => [
    `${judge}, ${size} cases, ${broken} broken`,
    scenes.rewording,
    { items: itemsOf(judge), size, broken },
  ]);
const onRows = (title, scene, suites, settings) =>
  suites.map(([kind, size]) => [
    `${title}, ${kind}, ${size} cases`,
    scene,
    { row: rates[NAMES[kind]], size, ...settings },
  ]);
const STANDARD = [
  ["calm", 100],
  ["calm", 21],
  ["noisy", 100],
];
const HUNDREDS = [
  ["calm", 100],
  ["noisy", 100],
];
/** The recorded edits of one kind that moved their whole data set by at most a point. */
function harmlessEdits(kind) {
  return rowsOf(flags.changes)
    .filter((edit) => edit.kind === kind)
    .map(({ cells, samples }) =>
      cells.flatMap(([before, after, cases]) => Array(cases).fill([before / samples, after / samples])),
    )
    .filter((cases) => Math.abs(mean(cases.map(([before, after]) => before - after))) <= 0.01 + 1e-9);
}

const EDITS = [
  ["prefix", 100],
  ["prefix-greedy", 100],
  ["rewrite", 100],
  ["rewrite", 300],
];
const sceneGroups = {
  edits: (flags.changes ? EDITS : []).map(([kind, size]) => [
    `a harmless ${kind}, ${size} cases`,
    scenes.realEdit,
    { changes: harmlessEdits(kind), size },
  ]),
  confined: onRows("5 points", scenes.confinedDrop, HUNDREDS, { drop: 0.05 }),
  floors: onRows("5 points under the baseline", scenes.floor, HUNDREDS, { room: 0.05 }),
  rewording: rewordings("GPT-4.Vanilla", [
    [30, 3],
    [100, 5],
    [419, 21],
  ]),
  "untuned rewording": flags.judges
    ? ["GPT-4.Vanilla_NoRules", "ChatGPT.Vanilla"].flatMap((judge) =>
        rewordings(judge, [
          [50, 4],
          [200, 10],
        ]),
      )
    : [],
  collapses: [
    ...onRows(
      "15 broken",
      scenes.collapse,
      [
        ["calm", 1000],
        ["noisy", 1000],
      ],
      { broken: 15 },
    ),
    ...onRows(
      "1 broken",
      scenes.collapse,
      [
        ["calm", 21],
        ["noisy", 21],
      ],
      { broken: 1 },
    ),
    ...[3, 4].flatMap((broken) => onRows(`${broken} broken`, scenes.collapse, HUNDREDS, { broken })),
    ...onRows("a class of 4", scenes.rareClass, [
      ["calm", 300],
      ["noisy", 300],
    ]),
  ],
  stated: [
    ...onRows("pass rate", scenes.statedDrop, [...STANDARD, ["noisy", 30], ["calm", 400]]),
    ...[
      [20, 0.05],
      [20, 0.25],
      [100, 0.25],
    ].map(([size, reach]) => [
      `score within ${reach}, ${size} cases`,
      scenes.statedScoreDrop,
      { size, reach },
    ]),
  ],
  cause: [
    ...onRows("1 of 8 hunks", blame.guiltyHunks, HUNDREDS, { together: 1 }),
    ...onRows("1 of 8 hunks breaks 15", blame.guiltyHunks, [["calm", 1000]], { together: 1, broken: 15 }),
    ...onRows("2 of 8 hunks together", blame.guiltyHunks, [["calm", 100]], { together: 2 }),
  ],
  control: [
    ...onRows("drift of 10 points", blame.spreadDrop, STANDARD, { drift: 0.1 }),
    ...onRows("a shift over the job", blame.spreadDrop, STANDARD, { deviation: 0.019 }),
    ...onRows("an edit that costs 5 points", blame.spreadDrop, HUNDREDS, { harm: 0.05 }),
    ...onRows("an edit that costs 10 points", blame.spreadDrop, [["calm", 21]], { harm: 0.1 }),
    ...onRows("a drift and an edit of 5 points each", blame.spreadDrop, HUNDREDS, {
      drift: 0.05,
      harm: 0.05,
    }),
    ...onRows("a drift and an edit of 10 points each", blame.spreadDrop, [["calm", 21]], {
      drift: 0.1,
      harm: 0.1,
    }),
  ],
  accept: [
    ...onRows("accepting 5 points", blame.accepted, HUNDREDS, { drop: 0.05 }),
    ...onRows("accepting 10 points", blame.accepted, [["calm", 21]], { drop: 0.1 }),
  ],
  preference: [
    ["GPT-4.Vanilla", 0],
    ["GPT-4.Vanilla", 0.6],
    ["GPT-4.Vanilla_NoRules", 0],
  ].map(([judge, firstPlace]) => [
    `${judge}${firstPlace ? ", which picks the first 60% of the time regardless" : ""}, 50 cases`,
    preferring,
    { size: 50, pairs: itemsOf(judge).map(({ byPlace }) => byPlace), firstPlace },
  ]),
  race: onRows("five variants", raced, HUNDREDS),
  operations: [
    ...[21, 100].map((size) => [`latency, ${size} cases`, scenes.latency, { size }]),
    ...onRows("a week of nightlies", scenes.week, [["calm", 100]]),
    ...onRows("10 points better", scenes.better, HUNDREDS, { gain: 0.1 }),
  ],
};

console.log(`\n| scene | figure | value |\n|${" --- |".repeat(3)}`);
for (const [group, list] of Object.entries(sceneGroups)) {
  for (const [title, scene, settings] of list.filter(([name]) => `${group}: ${name}`.includes(flags.only))) {
    const trials = [];
    while (trials.length < Number(flags.trials))
      trials.push(await scene(settings, randomFor(title, trials.length)));
    for (const figure of Object.keys(trials[0])) {
      const values = trials.map((one) => one[figure]).filter((value) => value !== undefined);
      const average = values.reduce((total, value) => total + Number(value), 0) / values.length;
      console.log(
        `| ${title} | ${figure} | ${typeof values[0] === "number" ? average.toFixed(2) : `${(100 * average).toFixed(1)}%`} |`,
      );
    }
  }
}
