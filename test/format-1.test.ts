/** Suites and stored files that version 0.1.0 made. The fixtures are never regenerated. */
import { cpSync, existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { project, ROOT } from "./support/project.ts";

function opened(fixture, harm) {
  const folder = project();
  cpSync(join(ROOT, "test/fixtures", fixture), folder.directory, { recursive: true });
  renameSync(folder.path("stored"), folder.path(".stillgood"));
  folder.env.HARM = harm;
  return folder;
}

const judgeCalls = (folder) =>
  existsSync(folder.path("judge.log")) ? folder.read("judge.log").split("\n").length - 1 : 0;

test.each(["plain", "judged"])(
  "%s passes unchanged, with every case paired and no call for its baseline",
  async (name) => {
    const folder = opened("format-1-verdicts", "");
    const checked = await folder.json("check", "--suite", `${name}.yaml`);
    expect(checked).toMatchObject({
      outcome: "pass",
      changes: [],
      notInBaseline: [],
      cases: { removed: [] },
    });
    expect(checked.rescored[0]).toMatchObject({ metric: "passRate", before: 7 / 12, after: 1 });
    expect(judgeCalls(folder)).toBe(name === "judged" ? checked.run.calls : 0);
  },
);

test.each([
  ["plain", "plain"],
  ["plain", "typographic"],
  ["judged", "plain"],
  ["judged", "typographic"],
])("%s fails when its %s replies are harmed", async (name, harm) => {
  const { outcome, cases } = await opened("format-1-verdicts", harm).json("check", "--suite", `${name}.yaml`);
  expect([outcome, cases.worse.length]).toEqual(["fail", 5]);
});

test("without stored replies, a check pays nothing and says what to do", async () => {
  const { outcome, run, blockers } = await opened("format-1-verdicts", "").json(
    "check",
    "--suite",
    "bare.yaml",
  );
  expect([outcome, run.calls]).toEqual(["inconclusive", 0]);
  expect(blockers[0]).toMatch(/no stored replies.*Approve a new one/);
});

test("a tenant's audited suite passes unchanged, fails when harmed, and takes a new baseline", async () => {
  const folder = opened("format-1", "");
  expect((await folder.json("check")).outcome).toBe("pass");
  expect((await folder.approve()).code).toBe(0);
  expect(JSON.parse(readFileSync(folder.path(".stillgood/acme/baselines/fixture.json"))).format).toBe(3);

  const harmed = opened("format-1", "").edit("app.mjs", "We are sorry. ", "");
  expect((await harmed.json("check")).outcome).toBe("fail");
});
