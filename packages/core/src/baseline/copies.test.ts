import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { numbered, suiteOf } from "../../../../test/support/suites.ts";
import { calibrate } from "../use-cases/calibrate.ts";
import { cacheWarning } from "./copies.ts";

test("an app that remembers its replies gets a new process for each repeat", async () => {
  const folder = project({
    "stillgood.yaml": { name: "demo", samples: 3, target: { module: "app.mjs" }, cases: numbered(10) },
    // Every other process gets two cases wrong, each time that it is asked.
    "app.mjs": `import { appendFileSync, statSync } from "node:fs";
      appendFileSync("starts", ".");
      const isBad = statSync("starts").size % 2 === 0;
      export default ({ id }) => (isBad && id < "c2" ? "no" : "yes");`,
  });
  const { stderr } = await folder.cli("accept");
  const { remembers, samples } = JSON.parse(folder.read(".stillgood/baselines/demo.json"));
  expect([stderr, remembers]).toEqual([expect.stringMatching("remembers its replies"), true]);
  expect(samples[0].runs.map(({ verdicts }) => verdicts).join(" ")).toMatch(/^(?!.*ok ok ok ok).*ok wrong/);
  expect(folder.read("starts")).toHaveLength(3 + 9);
});

test("a cache that outlives the process is named", async () => {
  const { runs } = await calibrate(suiteOf(() => "yes"));
  const timed = (later) => {
    for (const [index, run] of runs.entries())
      for (const results of run.evidence.results.values())
        results.forEach((result, nth) => (result.latencyMs = index + nth === 0 ? 900 : later));
    return cacheWarning(runs);
  };
  expect([timed(3), timed(700)]).toEqual([
    expect.stringMatching("a cache that stillgood cannot clear"),
    undefined,
  ]);
});
