import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { suiteFile } from "../../../../test/support/suites.ts";
import { WORKFLOWS } from "./workflows.ts";

test.each([
  [{ module: "app.ts" }, true, false],
  [{ command: ["npm", "start"] }, true, false],
  [{ module: "app.py:answer" }, false, true],
  [{ provider: "openai", model: "m" }, false, false],
])(
  "for the target %j, the workflows set up Node 26: %s, and Python: %s",
  async (target, isSetUp, hasPython) => {
    const folder = project(suiteFile(target));
    await folder.cli("init");
    for (const name of WORKFLOWS) {
      const workflow = folder.read(`.github/workflows/${name}`);
      expect(/setup-node|node-version|JavaScript/.test(workflow)).toBe(isSetUp);
      expect(workflow.includes("node-version: 26")).toBe(isSetUp);
      expect(/setup-python@v7\n[^]*python-version: "3.x"\n +- /.test(workflow)).toBe(hasPython);
      expect(workflow).toMatch("id: stillgood");
    }
  },
);
