import { appendFileSync, cpSync, mkdirSync, readdirSync, renameSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { project, ROOT } from "../../../../test/support/project.ts";
import { approved, samplesOf, suiteOf } from "../../../../test/support/suites.ts";
import { decodeDraws, encodeDraws } from "../baseline/format.ts";
import { compare, loadSuite, openStore, rescore, run } from "../index.ts";
import { VERDICTS } from "../model/verdict.ts";

const BASELINE = ".stillgood/baselines/demo.json";
const REPLIES = ".stillgood/baselines/demo.replies.jsonl";

function stored(answer = () => "yes") {
  const folder = project();
  const suite = suiteOf(answer, { prompt: { system: { text: "Line one\nLine two" } } });
  return { folder, suite, store: openStore({ ...suite, directory: folder.directory }) };
}

describe("a baseline", () => {
  test("has a line for each prompt line and each case, and opens as it was saved, after CRLF too", async () => {
    const { folder, suite, store } = stored();
    const baseline = await approved(suite, { store });
    expect(folder.read(BASELINE)).toMatch(
      /^ +"Line two"$[^]*^ {4}\{"id":"c7",.*"score":1,"tolerance":0.4,"checks":\{"equals":1\}\},$/m,
    );
    folder.edit(BASELINE, /\n/g, "\r\n").edit(REPLIES, /\n/g, "\r\n");
    const loaded = await store.loadBaseline();
    expect(loaded).toEqual({ ...baseline, replies: expect.any(Function) });
    expect((await rescore(suite, loaded)).verdicts.ok).toBe(300);
  });

  test.each([
    [/"verdicts":"ok/, '"verdicts":"wrong', /edited by hand or damaged/],
    [/"calibrated": true/, '"calibrated": 1', /damaged or was edited by hand.*calibrated/],
    [/.{40}$/s, "", /damaged: it is not valid JSON/],
    [
      /^ {2}"hash".*$/m,
      '<<<<<<< HEAD\n$&\n=======\n  "hash": "00ff",\n>>>>>>> main',
      /merge-conflict markers/,
    ],
  ])(
    "that was changed at %s names the cause, and is replaced only with a note",
    async (from, to, message) => {
      const { folder, suite, store } = stored();
      const old = await approved(suite, { store });
      folder.edit(BASELINE, from, to);
      await expect(store.loadBaseline()).rejects.toThrow(message);
      await expect(approved(suite, { store })).rejects.toThrow(/merge conflict or is damaged.*--note/);
      expect((await approved(suite, { store, note: "merged" })).replaces).toContain(old.hash);
    },
  );

  test("from a newer version is neither read nor replaced", async () => {
    const { folder, suite, store } = stored();
    await approved(suite, { store });
    folder.edit(BASELINE, '"format": 3', '"format": 4');
    await expect(store.loadBaseline()).rejects.toThrow("newer version");
    await expect(approved(suite, { store })).rejects.toThrow("newer version");
  });

  test.each([/"output":"yes"/, /[^]{500}$/])(
    "whose replies were changed at %s is not rescored from them",
    async (part) => {
      const { folder, suite, store } = stored();
      await approved(suite, { store });
      folder.edit(REPLIES, part, '"output":"no"');
      await expect(rescore(suite, await store.loadBaseline())).rejects.toThrow(
        /replies.jsonl was edited by hand or damaged/,
      );
    },
  );

  test("keeps its replies when a crash falls between its two files", async () => {
    const { folder, suite, store } = stored();
    await approved(suite, { store });
    const oldReplies = folder.read(REPLIES);
    const { hash } = await approved(suite, { store });
    renameSync(folder.path(REPLIES), folder.path(`.stillgood/runs/replies-${hash}.waiting`));
    folder.write({ [REPLIES]: oldReplies });
    expect((await store.loadBaseline()).replies).toBeDefined();
    rmSync(folder.path(".stillgood/runs"), { recursive: true });
    expect((await store.loadBaseline()).replies).toBeUndefined();
  });

  test("stays whole when its replacement fails half way", async () => {
    const { folder, suite, store } = stored();
    const baseline = await approved(suite, { store });
    const before = [folder.read(BASELINE), folder.read(REPLIES)];
    const replies = function* () {
      yield { reply: {} };
      throw new Error("no space left on device");
    };
    await expect(store.saveBaseline({ ...baseline, hash: "0", replies })).rejects.toThrow("no space");
    expect([folder.read(BASELINE), folder.read(REPLIES)]).toEqual(before);
  });

  test("gives back every sample that it was given", async () => {
    const maybe = (value) => fc.option(value, { nil: undefined });
    const result = fc
      .record({
        verdict: fc.constantFrom(...VERDICTS),
        extra: maybe(fc.constant("redraw")),
        positive: maybe(fc.boolean()),
        hadError: maybe(fc.constant(true)),
        hadCheckError: maybe(fc.constant(true)),
        scores: maybe(
          fc.record({
            tone: fc.array(
              fc.nat(100).map((score) => score / 100),
              { minLength: 1 },
            ),
          }),
        ),
        costUsd: maybe(fc.nat(1e6).map((micro) => micro / 1e6)),
        latencyMs: maybe(fc.nat(1e5)),
      })
      .map((one) => ({ ...one, batch: 1, failed: one.verdict === "wrong" ? ["tone"] : undefined }));
    await fc.assert(
      fc.property(fc.array(result, { minLength: 1 }), (results) => {
        const plannedFirst = [
          ...results.filter(({ extra }) => !extra),
          ...results.filter(({ extra }) => extra),
        ];
        expect(decodeDraws(JSON.parse(JSON.stringify(encodeDraws(results))))).toEqual(plannedFirst);
      }),
      { seed: 9 },
    );
  });
});

describe("a run", () => {
  test("gives back any text, byte for byte", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.string({
          unit: fc.oneof(
            fc.string({ unit: "binary", maxLength: 1 }),
            fc.constantFrom("\n", "\r", "\u2028", "\ud800"),
          ),
        }),
        async (text) => {
          const { suite, store } = stored(() => text);
          const finished = await run(suite, { store });
          const loaded = await store.loadRun(finished.id);
          expect(loaded).toEqual(finished);
          expect((await samplesOf(loaded))[0].reply.output).toBe(text);
        },
      ),
      { seed: 10, numRuns: 20 },
    );
  });

  test("cut off at any byte after its start opens, and resumes to a whole run", async () => {
    const { folder, suite, store } = stored();
    const { id } = await run(suite, { store });
    const name = `.stillgood/runs/${id}.jsonl`;
    const whole = folder.read(name);
    await fc.assert(
      fc.asyncProperty(
        fc.integer({ min: whole.indexOf('{"case"'), max: whole.length - 1 }),
        async (length) => {
          rmSync(store.runsDirectory, { recursive: true });
          mkdirSync(store.runsDirectory);
          appendFileSync(folder.path(name), whole);
          truncateSync(folder.path(name), length);
          expect(await run(suite, { store, resume: true })).toMatchObject({
            status: "complete",
            origin: [id],
            verdicts: { ok: 100 },
          });
        },
      ),
      { seed: 11, numRuns: 20 },
    );
  });

  test("two at once mix nothing", async () => {
    const { store } = stored();
    const runs = await Promise.all(
      ["yes", "no"].map((reply) =>
        run(
          suiteOf(() => reply),
          { store, now: () => new Date(0) },
        ),
      ),
    );
    const loaded = await Promise.all(runs.map(({ id }) => store.loadRun(id)));
    expect(loaded.map(({ verdicts }) => [verdicts.ok, verdicts.wrong])).toEqual([
      [100, 0],
      [0, 100],
    ]);
  });
});

test("what format 1 stored still opens, whole", async () => {
  const folder = project();
  cpSync(join(ROOT, "test/fixtures/format-1"), folder.directory, { recursive: true });
  renameSync(folder.path("stored"), folder.path(".stillgood"));
  const suite = await loadSuite(folder.path("stillgood.yaml"));
  const store = openStore(suite);
  const [baseline, finished] = [await store.loadBaseline(), await store.latestRun()];

  expect(baseline).toMatchObject({
    note: "format 1",
    calibrated: true,
    cases: { length: 8 },
    replies: expect.any(Function),
  });
  expect(finished.verdicts).toMatchObject({ ok: 24, wrong: 0 });
  expect([
    store.loadAudits().length,
    store.loadMigrations().length,
    (await store.loadHistory()).length,
  ]).toEqual([1, 1, 7]);
  // No change at all: the hashes of prompts, checks, judges and cases are part of the format.
  expect(await compare(suite, finished, baseline, { store })).toMatchObject({
    outcome: "pass",
    changes: [],
    promptDiffs: [],
    notInBaseline: [],
    rescored: undefined,
  });
  expect((await folder.json("rescore", "baseline")).verdicts.ok).toBe(72);
  expect(readdirSync(store.runsDirectory).filter((file) => file.endsWith(".tmp"))).toEqual([]);
});
