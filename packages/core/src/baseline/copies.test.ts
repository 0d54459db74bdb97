import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { modelServer } from "../../../../test/support/servers.ts";
import { numbered, suiteFile, suiteOf } from "../../../../test/support/suites.ts";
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

test("a drop on replies that an app keeps on disk is red only if one reply for each case shows it", async () => {
  let wrong = 0;
  const model = await modelServer((number) => (number < wrong ? "no" : "yes"));
  const folder = project({
    ...suiteFile({ module: "app.mjs" }, { samples: 3 }),
    "app.mjs": `import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
      mkdirSync(process.env.CACHE, { recursive: true });
      export default async ({ id, messages }) => {
        const path = process.env.CACHE + "/" + id;
        if (existsSync(path)) return readFileSync(path, "utf8");
        const request = { method: "POST", body: JSON.stringify({ model: "m", messages }) };
        const { choices } = await (await fetch("${model.target.baseUrl}/chat/completions", request)).json();
        writeFileSync(path, choices[0].message.content);
        return choices[0].message.content;
      };`,
  });
  const withNewCache = (count, ...words) => {
    [wrong, folder.env.CACHE] = [count, `cache-${count}`];
    return folder.json(...words, "--concurrency", "1");
  };
  await withNewCache(0, "accept");
  expect(await withNewCache(4, "check")).toMatchObject({
    outcome: "inconclusive",
    headline: expect.stringMatching("the app's cache"),
  });
  expect((await withNewCache(16, "check")).outcome).toBe("fail");
});
