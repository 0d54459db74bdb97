import { expect, test } from "@jest/globals";
import { dataPath, dataRows } from "../support/data.ts";
import { project } from "../support/project.ts";

test("GPT-4 in June 2023 fails against March: primes collapsed while composites rose", async () => {
  const cases = dataRows("drift/cases.jsonl");
  const answer = { regex: "\\[(yes|no)\\]", flags: "i" };
  const suite = {
    name: "primes",
    samples: 1,
    cases: "cases.jsonl",
    answer,
    target: { replay: dataPath("drift/march.jsonl") },
  };
  const folder = project({ "stillgood.yaml": suite, "cases.jsonl": cases });

  const march = await folder.json("run");
  expect(march.verdicts).toMatchObject({ ok: 840, wrong: 156, malformed: 0, truncated: 4 });
  expect(await folder.cli("promote", march.id)).toMatchObject({
    code: 3,
    stderr: expect.stringMatching("4 undecided cases"),
  });
  folder.write({
    "cases.jsonl": cases.map((one) =>
      march.undecided.includes(one.id) ? { ...one, skip: "truncated in March" } : one,
    ),
  });
  await folder.json("promote", march.id);

  const june = await folder.edit("stillgood.yaml", "march", "june").json("check", "--markdown", "report.md");
  expect(june).toMatchObject({
    code: 1,
    outcome: "fail",
    run: { verdicts: { ok: 501, wrong: 442, malformed: 53, truncated: 0 } },
  });
  const [primes, composites] = ["prime", "composite"].map((family) =>
    june.gates.find((gate) => gate.family === family),
  );
  expect(primes).toMatchObject({
    status: "fail",
    baseline: expect.closeTo(0.98, 1),
    current: expect.closeTo(0.03, 1),
  });
  expect(composites).toMatchObject({
    status: "pass",
    baseline: expect.closeTo(0.71, 1),
    current: expect.closeTo(1, 1),
  });
  expect(folder.read("report.md")).toMatch(
    /`prime-\d+`.*stopped passing[^]*🔼 `composite-\d+`[^]*served model changed: `gpt-4-0314` → `gpt-4-0613`/,
  );

  expect((await folder.write({ "cases.jsonl": cases }).json("run")).verdicts).toMatchObject({
    ok: 502,
    wrong: 445,
    malformed: 53,
  });
});
