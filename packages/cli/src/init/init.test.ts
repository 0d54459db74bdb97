import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";

test("from an empty folder to a red, a mend, a race and its winner, by what the commands print", async () => {
  const folder = project();
  folder.env.SIMULATED_SEED = "1";
  const printed = async (...words) => (await folder.cli(...words)).stdout;
  expect(await printed("init")).toMatch(
    /stillgood-accept.yml[^]*stillgood accept[^]*`stillgood\/prompts\/system.md` \(try deleting the billing line\)[^]*stillgood try/,
  );
  expect(await printed("accept")).toMatch("stillgood check");
  const prompt = folder.read("stillgood/prompts/system.md");
  folder.edit("stillgood/prompts/system.md", /- billing.*\n/, "");
  expect(await printed("check")).toMatch(/got worse[^]*stillgood run --failing/);
  expect(await printed("run", "--failing")).toMatch(/0 of \d cases pass[^]*stillgood check/);
  folder.write({ "stillgood/prompts/system.md": prompt });
  expect(await printed("check")).toMatch("still good");
  expect(await printed("try")).toMatch(
    /cheapest variant that is still good is `small`[^]*`variants.small`.*stillgood accept/,
  );
  expect(await folder.cli("try", "--max-cost", "0.001")).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("cut short"),
  });
  folder.edit("stillgood.yaml", "simulated-model.mjs", "simulated-small.mjs");
  expect(await printed("accept", "--note", "cheaper")).toMatch("Accepted");
});

test("it overwrites only the editor's schema, and says how to add the suite to a workflow that it cannot edit", async () => {
  const folder = project({ "evals/s.yaml": "mine", ".github/workflows/stillgood.yml": "mine" });
  folder.write({ "evals/.stillgood/suite.schema.json": "{}" });
  const { stdout } = await folder.cli("init", "--suite", "evals/s.yaml", "--action", "acme/stillgood@v1");
  expect(folder.read("evals/.stillgood/suite.schema.json")).toMatch('"variants"');
  expect(["evals/s.yaml", ".github/workflows/stillgood.yml"].map(folder.read)).toEqual(["mine", "mine"]);
  expect(stdout).toMatch("Add `evals/s.yaml` to the `suite` input in `.github/workflows/stillgood.yml`");
  expect(folder.read(".github/workflows/stillgood-promote.yml")).toMatch(
    /uses: acme\/stillgood@v1[^]*suite: evals\/s.yaml/,
  );
});

test("a further suite joins the workflows, with a name and files of its own", async () => {
  const folder = project();
  for (const suite of ["stillgood.yaml", "b.yaml", "evals/c.yaml", "b.yaml"])
    await folder.json("init", "--suite", suite);
  for (const name of ["", "-accept", "-nightly", "-promote"])
    expect(folder.read(`.github/workflows/stillgood${name}.yml`)).toMatch(
      /suite: \|\n +stillgood.yaml\n +b.yaml\n +evals\/c.yaml\n +(mode|env)/,
    );
  expect((await folder.json("validate", "--suite", "*.yaml")).suites.map(({ suite }) => suite)).toEqual([
    "b",
    "triage",
  ]);
});
