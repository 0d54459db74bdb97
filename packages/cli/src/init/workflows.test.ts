import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { suiteFile } from "../../../../test/support/suites.ts";
import { WORKFLOWS } from "./workflows.ts";

test.each([
  [{ module: "app.ts" }, true],
  [{ command: ["npm", "start"] }, true],
  [{ command: ["python", "app.py"] }, false],
  [{ provider: "openai", model: "m" }, false],
])("for the target %j, the workflows set up Node 26: %s", async (target, isSetUp) => {
  const folder = project(suiteFile(target));
  await folder.cli("init");
  for (const name of WORKFLOWS) {
    const workflow = folder.read(`.github/workflows/${name}`);
    expect(/setup-node|node-version|JavaScript/.test(workflow)).toBe(isSetUp);
    expect(workflow.includes("node-version: 26")).toBe(isSetUp);
    expect(workflow).toMatch("id: stillgood");
  }
});
