import { expect, test } from "@jest/globals";
import { isFullNightDue } from "@stillgood/core";
import { approvedRepository, harm } from "../../../test/support/runner.ts";

const HISTORY = ["stillgood-history", ".stillgood/history/demo.jsonl"];

test("an outage is reported as an outage, and neither opens nor closes an issue", async () => {
  const { github, model, act } = await approvedRepository();
  const down = () => ({ status: 503, headers: { "retry-after-ms": "1" }, body: "down" });
  model.answer = down;
  expect(await act("schedule", "refs/heads/main")).toMatchObject({
    code: 1,
    outcome: "inconclusive",
    summary: expect.stringMatching("outage"),
  });
  expect(github.issues).toEqual([]);
  expect(JSON.parse(github.file(...HISTORY)).metrics).toMatchObject({ passRate: null, transport: 1 });

  model.answer = () => "no";
  await act("schedule", "refs/heads/main");
  model.answer = down;
  await act("schedule", "refs/heads/main");
  expect(github.issues).toMatchObject([
    { state: "open", body: expect.stringMatching(/got worse[^]*No prompt, setting or tracked file changed/) },
  ]);
});

test("two nights at once lose nothing", async () => {
  const { github, act } = await approvedRepository();
  // Holds the first to finish until the second has built its commit on the same past.
  const waiting = [];
  github.before = async (operation) => {
    if (operation !== "git/create-ref") return;
    await new Promise((resolve) => waiting.push(resolve) === 2 && waiting.forEach((wake) => wake()));
  };
  await Promise.all([act("schedule", "refs/heads/main"), act("schedule", "refs/heads/main")]);
  expect(github.file(...HISTORY).split("\n")).toHaveLength(2);
});

test("a read-only token keeps the verdict, and a trial on another branch records nothing", async () => {
  const { github, local, act, propose } = await approvedRepository();
  await propose("trial", () => harm(local));
  expect((await act("workflow_dispatch", "refs/heads/trial", { inputs: { mode: "nightly" } })).outcome).toBe(
    "fail",
  );
  github.isReadOnly = true;
  expect(await act("schedule", "refs/heads/main")).toMatchObject({
    code: 0,
    outcome: "pass",
    stdout: expect.stringMatching("contents: write"),
  });
  expect([github.issues, github.head("stillgood-history")]).toEqual([[], ""]);
});

test("one night a week draws full samples, and only such nights give figures on quality", async () => {
  const { github, model, act } = await approvedRepository({ size: 100 });
  const calls = [];
  for (const inputs of [{}, {}, { full: "true" }]) {
    await act("schedule", "refs/heads/main", { inputs });
    calls.push(model.requests.splice(0).length);
  }
  const points = github
    .file(...HISTORY)
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([calls, points.map(({ metrics }) => metrics.passRate)]).toEqual([
    [500, 100, 500],
    [1, undefined, 1],
  ]);
  expect([6, 7].map((days) => isFullNightDue(points, new Date(Date.now() + days * 86_400_000)))).toEqual([
    false,
    true,
  ]);
});
