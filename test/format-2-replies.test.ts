/** Baselines that version 0.2.0 made of replies which it misread. The fixture is never regenerated. */
import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { accept, check, loadSuite, openStore } from "../packages/core/src/index.ts";
import { answer } from "./fixtures/format-2-replies/service.mjs";
import { project, ROOT } from "./support/project.ts";
import { serve } from "./support/servers.ts";

async function opened(name, keepsReplies = true) {
  const folder = project();
  cpSync(join(ROOT, "test/fixtures/format-2-replies"), folder.directory, { recursive: true });
  renameSync(folder.path("stored"), folder.path(".stillgood"));
  if (!keepsReplies) rmSync(folder.path(`.stillgood/baselines/${name}.replies.jsonl`));
  let isHarmed = false;
  const { url } = await serve((request) => answer(request, isHarmed));
  const suite = await loadSuite(folder.path(`${name}.yaml`));
  const options = { store: openStore(suite), env: { APP: url }, blame: false };
  return {
    accepted: () => accept(suite, { ...options, note: "Upgrade" }),
    checked: async (harm = false) => {
      isHarmed = harm;
      return check(suite, await options.store.loadBaseline(), options);
    },
  };
}

test.each(["blocks", "doubled", "cost", "steps"])(
  "%s: unchanged it passes, and harmed it fails",
  async (name) => {
    const { checked } = await opened(name);
    expect(await checked()).toMatchObject({ outcome: "pass", changes: [] });
    expect((await checked(true)).outcome).toBe("fail");
  },
);

test("the next baseline has the corrected cost", async () => {
  const { accepted, checked } = await opened("cost");
  await accepted();
  const { outcome, gates } = await checked();
  const { baseline, current } = gates.find(({ metric }) => metric === "cost");
  expect([outcome, baseline, current]).toEqual([
    "pass",
    expect.closeTo(0.0345, 6),
    expect.closeTo(0.0345, 6),
  ]);
});

test.each([
  ["cut", true],
  ["blocks", false],
])("%s: what cannot be read again is not blamed on the change", async (name, keepsReplies) => {
  const { checked } = await opened(name, keepsReplies);
  expect(await checked()).toMatchObject({
    outcome: "inconclusive",
    stale: expect.stringMatching("earlier version"),
  });
});
