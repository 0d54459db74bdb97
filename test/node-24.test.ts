/** GitHub runs the Action on Node 24. `.ci/run` installs one, and names it in NODE_24. */
import { execFileSync } from "node:child_process";
import { expect, test } from "@jest/globals";
import { repository } from "./support/runner.ts";
import { modelServer } from "./support/servers.ts";
import { suiteFile } from "./support/suites.ts";

const node = process.env.NODE_24;

(node ? test : test.skip)(
  "on Node 24 the Action approves a baseline and catches a drop, and a module runs on the workflow's newer Node",
  async () => {
    expect(execFileSync(node, ["--version"], { encoding: "utf8" })).toMatch(/^v24\./);
    const model = await modelServer((_, system) => (system.includes("carefully") ? "yes" : "no"));
    const { act, checkPull, github, local, merge, propose } = await repository({
      ...suiteFile(model.target, { checks: [{ type: "equals" }, { type: "custom", module: "check.mjs" }] }),
      "check.mjs": `console.error("checked on", process.version);\nexport default () => true;`,
    });

    const promoted = await act("workflow_dispatch", "refs/heads/main", {
      inputs: { mode: "promote", note: "First" },
      node,
    });
    expect(promoted).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`checked on ${process.version}`),
    });
    merge(github.pulls[0]);

    const pull = await propose("edit", () => local.write({ "system.md": "Answer.\n" }));
    expect(await checkPull(pull, { node })).toMatchObject({ code: 1, outcome: "fail" });
  },
);
