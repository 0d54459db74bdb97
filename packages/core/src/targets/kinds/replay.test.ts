import { expect, test } from "@jest/globals";
import { project } from "../../../../../test/support/project.ts";
import { approved, numbered, suiteOf } from "../../../../../test/support/suites.ts";
import { check } from "../../use-cases/check.ts";
import { run } from "../../use-cases/run.ts";

/** `outputs` are each case's rows, in order. */
function replayOf(outputs, settings) {
  const rows = numbered(10).flatMap(({ id }) => outputs.map((output) => ({ id, output })));
  return suiteOf(undefined, {
    size: 10,
    samples: 1,
    target: { replay: project({ "r.jsonl": rows }).path("r.jsonl") },
    ...settings,
  });
}

test("too few rows is an error that names the setting", async () => {
  await expect(run(replayOf(["yes", "yes"], { samples: 5 }))).rejects.toThrow(
    "has 2 rows, but `samples` is 5",
  );
});

test("repeating a replay adds no evidence, and a longer one does", async () => {
  expect(await approved(replayOf(["yes"]))).toMatchObject({ calibrated: false, runs: [expect.any(String)] });
  const { calibrated, samples } = await approved(replayOf(["yes", "no", "yes"]));
  expect([calibrated, samples[0].runs.map(({ verdicts }) => verdicts)]).toEqual([
    true,
    ["ok", "wrong", "ok"],
  ]);
});

test("no row counts twice: a fresh batch needs rows of its own", async () => {
  const baseline = await approved(replayOf(["yes"]));
  const outcomeOf = async (outputs) => (await check(replayOf(outputs), baseline)).outcome;
  expect([await outcomeOf(["no"]), await outcomeOf(["no", "no"]), await outcomeOf(["no", "yes"])]).toEqual([
    "inconclusive",
    "fail",
    "pass",
  ]);
  const short = replayOf(["no"]);
  const from = await run(short);
  expect((await check(short, baseline, { from })).outcome).toBe("inconclusive");
  expect((await check(replayOf(["no", "yes"]), baseline, { from })).outcome).toBe("pass");
});
