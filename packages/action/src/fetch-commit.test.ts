import { expect, test } from "@jest/globals";
import { repository } from "../../../test/support/runner.ts";
import { numbered } from "../../../test/support/suites.ts";

test("in a shallow checkout, the line of code that a pull request broke is named, and the checkout stays shallow", async () => {
  const { github, local, push, checkPull } = await repository({
    "stillgood.yaml": { name: "demo", samples: 3, target: { module: "app.mjs" }, cases: numbered(10) },
    "app.mjs":
      'import { limit } from "./limit.mjs";\nexport default ({ id }) => (id < limit ? "no" : "yes");\n',
    "limit.mjs": '// The first case that it answers.\nexport const limit = "c0";\n',
  });
  await local.json("accept");
  push("main");
  local.edit("limit.mjs", "c0", "c5").edit("app.mjs", /$/, "// Harmless.\n");
  push("edit");
  const pull = github.openPull("edit", "main");
  const { outcome, stdout, workspace } = await checkPull(pull);
  expect([outcome, stdout]).toEqual(["fail", expect.stringMatching(/::error .*file=limit.mjs,line=2,/)]);
  expect([workspace.git("rev-list", "--all", "--count"), workspace.git("status", "--porcelain")]).toEqual([
    "1",
    "",
  ]);
});
