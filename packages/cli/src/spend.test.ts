import { expect, test } from "@jest/globals";
import { project } from "../../../test/support/project.ts";
import { modelServer } from "../../../test/support/servers.ts";
import { suiteFile } from "../../../test/support/suites.ts";

test("results say what they cost, validate estimates it, and history adds it up", async () => {
  const server = await modelServer(() => "yes");
  // The server reports 20 tokens in and 5 out, so a call costs a cent.
  const target = { ...server.target, price: { input: 250, output: 1000 }, params: { maxTokens: 10 } };
  const folder = project(suiteFile(target, { size: 10 }));

  // Before any sample: 6 tokens of prompt and the most that a reply may have.
  expect((await folder.json("validate")).estimate).toEqual({
    checkUsd: 0.23,
    acceptUsd: 1.725,
    basis: "prompts",
  });
  expect((await folder.cli("accept")).stdout).toMatch("This took 150 calls and cost $1.50.");
  expect((await folder.cli("validate")).stdout).toMatch(/about \$0\.20, and an accept about \$1\.50/);

  const { spent } = await folder.json("check");
  expect(spent).toEqual({ calls: server.requests.length - 150, costUsd: expect.closeTo(spent.calls / 100) });
  expect((await folder.json("compare")).spent).toEqual({ calls: 0, costUsd: 0 });
  expect((await folder.json("history")).spend).toMatchObject([
    {
      nightly: { calls: 0 },
      here: { calls: server.requests.length, costUsd: expect.closeTo(server.requests.length / 100) },
    },
  ]);
});
