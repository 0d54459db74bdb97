import { chmodSync, existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { approvedModel } from "../support/apps.ts";
import { ACTION, project, start } from "../support/project.ts";
import { approvedRepository } from "../support/runner.ts";
import { suiteFile } from "../support/suites.ts";

const LIBRARY = JSON.stringify(join(ACTION, "dist/index.js"));
const script = (folder, code) =>
  start(process.execPath, ["--input-type=module", "-e", `import * as s from ${LIBRARY};\n${code}`], {
    cwd: folder.directory,
    env: folder.env,
  });

test("no command takes a run of the target's old code for the new", async () => {
  const folder = project({
    ...suiteFile({ module: "app.ts" }),
    "app.ts": 'import { answer } from "@/answer"; export default () => answer;',
    "src/answer.ts": 'export const answer = "yes";',
    "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
  });
  await folder.approve();
  const { id } = await folder.json("run");
  folder.edit("src/answer.ts", "yes", "no");
  expect(await folder.json("compare")).toMatchObject({
    code: 2,
    headline: expect.stringMatching("older than your edit to the target's code"),
  });
  for (const words of [
    ["check", "--from", id],
    ["run", "--resume"],
    ["calibrate", "--resume"],
    ["promote"],
    ["promote", id],
  ]) {
    expect({ words, ...(await folder.cli(...words)) }).toMatchObject({
      words,
      code: 3,
      stderr: expect.stringMatching("code was edited"),
    });
  }
  expect((await folder.cli("check")).stdout).toMatch(/got worse[^]*The target's code was edited/);
});

test("after a prompt edit, compare does not pass the baseline's own run", async () => {
  const { folder } = await approvedModel();
  expect((await folder.edit("system.md", "carefully", "quickly").cli("compare")).code).toBe(2);
});

describe("a scorer that is loosened cannot hide a drop", () => {
  const before = (number) => (number < 4 ? "fine" : "yes");
  const after = (number) => (number < 4 ? "yes" : number < 8 ? "bad" : "fine");

  test("where its name has no extension", async () => {
    const model = { answer: before };
    const { folder, model: server } = await approvedModel({ size: 10, samples: 3 }, {}, (number) =>
      model.answer(number),
    );
    folder.write({
      score: `#!/bin/sh\nread -r input\ncase $input in *'"output":"yes"'*) echo true ;; *) echo false ;; esac\n`,
    });
    chmodSync(folder.path("score"), 0o755);
    await folder
      .edit("stillgood.yaml", '"cases"', '"checks": [{ "type": "custom", "command": ["./score"] }], "cases"')
      .approve();
    server.answer = after;
    expect(
      await folder.edit("score", ") echo true", `|*'"output":"fine"'*) echo true`).json("check"),
    ).toMatchObject({
      outcome: "fail",
      changes: [{ text: expect.stringMatching("`custom` was edited") }],
    });
  });

  test("where it reads a file of its own", async () => {
    const scorer =
      'import fs from "node:fs"; export default ({ output }) => fs.readFileSync("good.txt", "utf8").includes(output);';
    const checks = [{ type: "custom", module: "score.mjs" }];
    const { folder, model } = await approvedModel(
      { size: 10, checks },
      { "score.mjs": scorer, "good.txt": "yes" },
      before,
    );
    model.answer = after;
    expect((await folder.write({ "good.txt": "yes fine" }).json("check")).headline).toMatch(
      "got worse: pass rate 100% → 60%",
    );
  });
});

test("a function check whose closure changes is not blamed on the provider", async () => {
  const { stdout } = await script(
    project(),
    `const cases = Array.from({ length: 10 }, (_, id) => ({ id }));
     const suite = (most) => s.defineSuite({ name: "a", cases, target: ({ id }) => id, checks: [{ type: "custom", function: ({ output }) => output < most }] });
     const baseline = await s.promote(suite(10), (await s.calibrate(suite(10))).runs);
     console.log(s.toMarkdown(s.comparisonReport(await s.check(suite(6), baseline))));`,
  );
  expect(stdout).toMatch(
    /could not be judged: your code.*by 40 pts[^]*a custom check grades the baseline's replies differently/,
  );
});

test("a run made while the clock was fast does not stay the latest", async () => {
  const { folder, model } = await approvedModel();
  await script(
    folder,
    `const suite = await s.loadSuite(); await s.run(suite, { store: s.openStore(suite), now: () => new Date("2099-01-01") });`,
  );
  model.answer = () => "no";
  await folder.json("run");
  expect((await folder.json("compare")).outcome).toBe("fail");
});

test("with watch, a change to the file behind a linked prompt is not skipped", async () => {
  const { local, push, propose, checkPull } = await approvedRepository({ watch: ["src/**"] });
  local.write({ "shared/real/system.md": local.read("system.md") });
  rmSync(local.path("system.md"));
  symlinkSync("real", local.path("shared/current"));
  symlinkSync("shared/current/system.md", local.path("system.md"));
  push("main");
  const pull = await propose("edit", () => local.edit("shared/real/system.md", "carefully", "quickly"));
  expect((await checkPull(pull)).outcome).toBe("fail");
});

test("with watch, a new commit of the submodule that holds the prompt is not skipped", async () => {
  const { github, local, push, propose, checkPull } = await approvedRepository({ watch: ["src/**"] });
  local
    .write({ "prompts/system.md": "Answer quickly." })
    .edit("stillgood.yaml", "system.md", "prompts/system.md");
  push("main");
  // GitHub lists a submodule as one file.
  github.before = (operation) =>
    operation === "pulls/list-files" ? { body: [{ filename: "prompts", status: "modified" }] } : undefined;
  expect((await checkPull(await propose("bump"))).outcome).toBe("fail");
});

test("a baseline that git would ignore is refused, and its calibration is not lost", async () => {
  const folder = project({
    ...suiteFile({ module: "app.mjs" }),
    "app.mjs": 'export default () => "yes";',
    ".gitignore": ".stillgood\n",
  });
  folder.git("init");
  await folder.json("calibrate");
  expect(await folder.cli("promote")).toMatchObject({
    code: 3,
    stderr: expect.stringMatching("git ignores `.stillgood/baselines/demo.json`"),
  });
  expect(existsSync(folder.path(".stillgood/baselines"))).toBe(false);
  expect((await folder.write({ ".gitignore": "*.jsonl\n" }).cli("promote")).stdout).toMatch(
    /Promoted[^]*Git ignores the baseline's replies/,
  );
});
