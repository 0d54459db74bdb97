import { expect, test } from "@jest/globals";
import { check, compare, defineSuite, promote, run } from "../../packages/core/src/index.ts";
import { dataPath, dataRows } from "../support/data.ts";
import { project } from "../support/project.ts";

const NUMBERS = [1, 2, 3, 4, 5, 6];
const SETTINGS = { name: "newsletter", cases: dataPath("newsletter/cases.jsonl"), positive: "show" };

/** A live target that gives each case the replies of these recorded runs, in order. */
function playing(numbers, settings, costUsd) {
  const rows = numbers.flatMap((number) => dataRows(`newsletter/run-${number}.jsonl`));
  const target = ({ id }) => ({
    output: rows.splice(
      rows.findIndex((row) => row.id === id),
      1,
    )[0].output,
    usage: { costUsd },
  });
  return defineSuite({ ...SETTINGS, target, ...settings });
}

test("every count is reproduced, and the median of runs 1, 2 and 3 is run 2", async () => {
  const folder = project();
  const runs = [];
  for (const number of NUMBERS) {
    runs.push(
      await folder
        .write({
          "stillgood.yaml": { ...SETTINGS, target: { replay: dataPath(`newsletter/run-${number}.jsonl`) } },
        })
        .json("run"),
    );
  }
  const counts = (metric) =>
    runs.map(({ metrics }) => `${metrics[metric].count}/${metrics[metric].of}`).join(" ");
  expect(runs.map(({ verdicts }) => verdicts.ok)).toEqual([77, 78, 77, 70, 78, 81]);
  expect(counts("accuracy")).toBe("15/21 16/21 16/21 14/21 16/21 16/21");
  expect(counts("precision")).toBe("9/14 10/15 10/15 9/15 10/15 10/15");
  expect(counts("recall")).toBe("9/10 10/10 10/10 9/10 10/10 10/10");
  expect((await folder.json("promote", ...runs.slice(0, 3).map(({ id }) => id))).run).toBe(runs[1].id);
});

test("among runs 5, 4 and 3, cost settles the tie for run 3", async () => {
  const runs = [
    await run(playing([5], {}, 0.0697 / 105)),
    await run(playing([4], {}, 0.0696 / 105)),
    await run(playing([3], {}, 0.0694 / 105)),
  ];
  expect((await promote(playing([]), runs)).run).toBe(runs[2].id);
});

const triples = NUMBERS.flatMap((a) =>
  NUMBERS.flatMap((b) => NUMBERS.filter((c) => a < b && b < c).map((c) => [a, b, c])),
);
const LABEL_GATES = { gates: ["accuracy", "precision", "recall", "f1"].map((metric) => ({ metric })) };

test.each([
  [false, {}],
  [true, {}],
  [false, LABEL_GATES],
  [true, LABEL_GATES],
])("all 120 checks of the unchanged system pass (full: %s, %j)", async (full, settings) => {
  const outcomes = [];
  for (const triple of triples) {
    const baseline = await promote(
      playing([], settings),
      await Promise.all(triple.map((number) => run(playing([number], settings)))),
    );
    const others = NUMBERS.filter((number) => !triple.includes(number));
    for (const batches of others.flatMap((first) =>
      others.filter((second) => second !== first).map((second) => [first, second]),
    )) {
      outcomes.push((await check(playing(batches, settings), baseline, { full })).outcome);
    }
  }
  expect(outcomes).toEqual(Array(120).fill("pass"));
});

test("run 4 alone is suspect, but never red", async () => {
  const baseline = await promote(
    playing([]),
    await Promise.all([1, 2, 3].map((number) => run(playing([number])))),
  );
  expect((await compare(playing([]), await run(playing([4])), baseline)).outcome).toBe("inconclusive");
});
