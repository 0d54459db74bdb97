import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { ENV, example, ROOT, start } from "./support/project.ts";

test("the demo shows a pass and then a failure", async () => {
  const { code, stdout } = await start(process.execPath, ["scripts/demo.js"], { cwd: ROOT, env: ENV });
  expect(stdout).toMatch(
    /first baseline[^]*triage is still good[^]*triage got worse[^]*\+- billing.*\n.*this is the cause/,
  );
  expect(code).toBe(0);
});

test("triage matches its committed baseline", async () => {
  const folder = example("triage");
  cpSync(join(ROOT, "examples/triage/.stillgood/baselines"), folder.path(".stillgood/baselines"), {
    recursive: true,
  });
  expect(await folder.json("check")).toMatchObject({
    outcome: "pass",
    changes: [],
    promptDiffs: [],
    notInBaseline: [],
  });
});

test.each([
  [
    "extraction",
    "stillgood.yaml",
    " Use 24-hour times.",
    "",
    /unusable replies 0% → 100% \(mostly malformed\)/,
  ],
  ["app", "articles.json", "five working days", "a week", /pass rate 100% → 75%[^]*\+ +"refunds"/],
  [
    "agent",
    "stillgood.yaml",
    " Look an order up before you refund it.",
    "",
    /departed from the baseline's tool calls at step 1/,
  ],
  ["unlabelled", "stillgood.yaml", " Keep every figure.", "", /win rate.* 50% → 0%[^]*leaves out a fact/],
  [
    "judged",
    "stillgood.yaml",
    "Apologise, and say",
    "Say",
    /pass rate 100% → 0%[^]*judge and rubric did not change/,
  ],
])("%s passes unchanged, and fails after a harmful edit", async (name, file, from, to, report) => {
  const folder = example(name);
  if (name === "judged") await folder.json("judge", "audit");
  // This one starts Node for every sample.
  if (name === "app") folder.edit("stillgood.yaml", "cases:", "samples: 3\ncases:");
  await folder.approve();
  expect((await folder.cli("check")).code).toBe(0);
  expect(await folder.edit(file, from, to).cli("check")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(report),
  });
});
