import { expect, test } from "@jest/globals";
import { approvedModel } from "../../../../test/support/apps.ts";
import { project } from "../../../../test/support/project.ts";
import { modelServer } from "../../../../test/support/servers.ts";
import { numbered, suiteFile } from "../../../../test/support/suites.ts";

async function harmed() {
  const { folder, model } = await approvedModel();
  model.answer = (number, system) => (system.includes("quickly") && number < 5 ? "no" : "yes");
  return { folder: folder.edit("system.md", "carefully", "quickly"), model };
}

test("it is the one command for a first baseline, whose identical replies are stored once", async () => {
  const model = await modelServer(() => "yes");
  const folder = project(suiteFile(model.target));
  expect(await folder.json("accept")).toMatchObject({ code: 0, calibrated: true, samples: 300 });
  expect(folder.read(".stillgood/baselines/demo.replies.jsonl").trim().split("\n")).toHaveLength(22);
  expect((await folder.json("rescore", "baseline")).verdicts.ok).toBe(300);
  folder.git("init");
  expect(folder.git("check-attr", "linguist-generated", ".stillgood/baselines/demo.replies.jsonl")).toMatch(
    /true$/,
  );
});

test("it shows no arrow for a pass rate that did not move", async () => {
  const { folder } = await approvedModel();
  expect((await folder.cli("accept")).stdout).toMatch("new baseline for demo: pass rate stays at 100%");
});

test("after a red it needs a note before it pays, and then pays only for what is missing", async () => {
  const { folder, model } = await harmed();
  const { run } = await folder.json("check");
  model.requests.length = 0;
  expect(await folder.cli("accept")).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/worse than the current baseline \(pass rate 100% → 75%.*--note/),
  });
  expect(model.requests).toEqual([]);
  expect((await folder.cli("accept", "--note", "faster")).stdout).toMatch(
    /pass rate 100% → 75%[^]*It is worse than the old baseline[^]*c0/,
  );
  expect(model.requests).toHaveLength(300 - run.calls);
  expect((await folder.json("check")).outcome).toBe("pass");
});

test("a check of an earlier prompt is not used, and a calibration that was refused is not paid for twice", async () => {
  const { folder, model } = await harmed();
  await folder.json("check");
  folder.edit("system.md", "quickly", "very quickly");
  model.requests.length = 0;
  expect((await folder.cli("accept")).stderr).toMatch("worse than the current baseline");
  expect((await folder.cli("promote")).stderr).toMatch("worse than the current baseline");
  expect(await folder.json("accept", "--note", "faster")).toMatchObject({ code: 0, samples: 0 });
  expect(model.requests).toHaveLength(300);
});

test("where only cases were added, only those are sampled", async () => {
  const { folder, model } = await approvedModel();
  folder.write({ "cases.jsonl": numbered(22) });
  expect(await folder.json("accept")).toMatchObject({ code: 0, samples: 30 });
  expect(model.requests).toHaveLength(30);
  expect(await folder.json("check")).toMatchObject({ outcome: "pass", notInBaseline: [] });
});

test("it keeps the refusals of promote", async () => {
  const { folder, model } = await harmed();
  model.answer = (number) => (number === 3 ? "" : "yes");
  expect((await folder.cli("accept", "--note", "why")).stderr).toMatch("undecided case: `c3`");
});
