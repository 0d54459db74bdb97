/** Suites and stored files that version 0.2.0 made. The fixture is never regenerated. */
import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { ACTION, project, ROOT } from "./support/project.ts";
import { samplesOf } from "./support/suites.ts";

// Only the bundle can start a module's process.
const { accept, check, compare, loadSuite, openStore } = await import(join(ACTION, "dist/index.js"));

async function opened(file, HARM = "") {
  const folder = project();
  cpSync(join(ROOT, "test/fixtures/format-2"), folder.directory, { recursive: true });
  renameSync(folder.path("stored"), folder.path(".stillgood"));
  const suite = await loadSuite(folder.path(file));
  const store = openStore(suite);
  const options = { store, env: { ...folder.env, HARM }, blame: false };
  const checked = async () => check(suite, await store.loadBaseline(), options);
  return { folder, suite, store, options, checked };
}

test("each kind of stored file opens whole", async () => {
  const { folder, suite, store, options } = await opened("stillgood.yaml");
  const baseline = await store.loadBaseline();
  expect(baseline).toMatchObject({ format: 2, note: "New judge", cases: { length: 9 } });
  expect(await Array.fromAsync(baseline.replies())).toHaveLength(81);
  expect(store.loadAudits()).toMatchObject([{ format: 2, families: [{ agreed: 20, action: "keep" }] }]);
  expect(store.loadMigrations()).toMatchObject([{ format: 2, note: "A new revision" }]);
  expect(await store.loadHistory()).toHaveLength(7);

  const [failed, whole] = (await store.loadRuns(await Array.fromAsync(store.runHeaders()))).reverse();
  expect(await samplesOf(whole)).toHaveLength(27);
  expect(await compare(suite, whole, baseline, options)).toMatchObject({ outcome: "pass", changes: [] });
  const edited = await loadSuite(
    folder.edit("stillgood.yaml", "Apologise.", "Be brief.").path("stillgood.yaml"),
  );
  expect(await compare(edited, failed, baseline, options)).toMatchObject({
    outcome: "fail",
    cause: { kind: "edit" },
  });
});

test("an unchanged suite passes, and does not look edited", async () => {
  const { folder, checked } = await opened("stillgood.yaml");
  const result = await checked();
  expect(result).toMatchObject({ outcome: "pass", changes: [], notInBaseline: [], cases: { removed: [] } });
  const calls = folder.read("judge.log").trim().split("\n");
  // Only in the conversation `g` is the judge now shown more, so only its nine stored replies are judged again.
  expect([result.rescoringUsage.calls, calls.filter((id) => id === "a").length]).toEqual([
    9,
    result.run.evidence.results.get("a").length,
  ]);
  // Three cases retrieve `returns-archive`, which used to pass for `returns`.
  expect(result.rescored[0]).toMatchObject({ metric: "passRate", before: 1, after: 6 / 9 });
});

test("a harmed suite fails, and a new baseline is in format 3", async () => {
  const { suite, options, checked } = await opened("stillgood.yaml", "sources");
  expect((await checked()).outcome).toBe("fail");
  const { baseline } = await accept(suite, { ...options, note: "No sources" });
  expect(baseline).toMatchObject({ format: 3, cases: { 0: { grader: 3 } } });
});

test("without stored replies, only a suite whose verdicts may have changed needs a new baseline", async () => {
  expect(await (await opened("bare.yaml")).checked()).toMatchObject({ outcome: "pass", changes: [] });
  expect(await (await opened("bare-list.yaml")).checked()).toMatchObject({
    outcome: "inconclusive",
    run: { calls: 0 },
    blockers: [expect.stringMatching(/This version.*no stored replies.*Approve a new one/)],
  });
});

test("people's labels still hold for the replies that were approved", async () => {
  const { checked } = await opened("reviewed.yaml");
  expect(await checked()).toMatchObject({ outcome: "pass", changes: [], blockers: [] });
});

test("a label that names only a text does not hold for another action with that text", async () => {
  const { folder, checked } = await opened("reviewed.yaml", "amount");
  expect(await checked()).toMatchObject({
    outcome: "inconclusive",
    blockers: [expect.stringMatching("wait for a person")],
  });
  expect(folder.read(".stillgood/reviews/reviewed.jsonl")).toContain('"amount":5000');
});

test("such labels outlast a new baseline", async () => {
  const { suite, options, checked } = await opened("reviewed.yaml");
  await accept(suite, options);
  expect(await checked()).toMatchObject({ outcome: "pass", blockers: [] });
});

test("replies whose secrets were blanked are graded again too", async () => {
  const { options, checked } = await opened("blanked.yaml");
  options.env.SHOP_API_KEY = "k3y-of-the-shop-4471";
  expect(await checked()).toMatchObject({
    outcome: "pass",
    changes: [],
    rescored: { 0: { before: 1, after: 6 / 9 } },
  });
});
