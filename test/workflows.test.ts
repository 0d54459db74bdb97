import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { snippets } from "./support/docs.ts";
import { installed, project, ROOT, start } from "./support/project.ts";

const LOOPBACK_ONLY = ["-n", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
const canRunAct = installed("act") && spawnSync("unshare", [...LOOPBACK_ONLY, "true"]).status === 0;

(installed("actionlint") ? describe : describe.skip)("actionlint", () => {
  test("passes this repository's workflows, and every one that users are given", async () => {
    const folder = project();
    folder.git("init");
    // As a local Action, so that its inputs and outputs are checked too.
    await folder.cli("init", "--action", "./");
    const local = (yaml) => yaml.replaceAll("YOUR_ORG/stillgood@main", "./");
    folder.write({
      "action.yml": readFileSync(join(ROOT, "action.yml")),
      "dist/action.js": "",
      ".github/workflows/sharded.yml": local(
        readFileSync(join(ROOT, "examples/sharded-workflow.yml"), "utf8"),
      ),
      ".github/workflows/readme.yml": local(snippets("yaml", "# .github")[0][1]),
    });
    cpSync(join(ROOT, ".github/workflows"), folder.path(".github/workflows/own"), { recursive: true });
    const { code, stdout, stderr } = await start("actionlint", ["-verbose"], { cwd: folder.directory });
    expect([code, stdout]).toEqual([0, ""]);
    expect(stderr).toMatch("Found 0 errors in 11 files");
  });
});

(canRunAct ? describe : describe.skip)("act, with loopback alone", () => {
  test("runs the four workflows", async () => {
    const program = [process.execPath, "test/support/act.ts"];
    const { stdout, stderr } = await start("unshare", [...LOOPBACK_ONLY, ...program], {
      cwd: ROOT,
      env: process.env,
    });
    expect(stderr).toBe("");
    const saying = (text) => expect.stringMatching(text);
    expect(JSON.parse(stdout)).toMatchObject({
      pullRequest: { code: 1, log: saying("would upload the report") },
      reader: { code: 1 },
      writer: { code: 0 },
      promote: { code: 0 },
      nightly: { code: 1, log: saying("would upload the report") },
      comments: [
        { body: saying("got worse") },
        { body: saying("write permission") },
        { body: saying("Accepted by `ada`") },
      ],
      pulls: [{ head: "edit" }, { base: "edit", body: saying("On purpose") }],
      issues: [{ title: saying("has drifted") }],
      violations: [],
    });
  }, 300_000);
});
