import { describe, expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { chat, serve } from "../../../../test/support/servers.ts";
import {
  approved,
  graded,
  markdownOf,
  numbered,
  samplesOf,
  seededRandom,
  suiteOf,
} from "../../../../test/support/suites.ts";
import {
  audit,
  calibrate,
  check,
  compare,
  defineSuite,
  migrate,
  openStore,
  promote,
  rescore,
  run,
} from "../index.ts";

const RUBRIC = {
  id: "polite",
  type: "rubric",
  judge: "small",
  rubric: { text: "Is it polite?" },
  revision: 3,
  threshold: 0.7,
};
const verdict = (score) => JSON.stringify({ score, reason: "because" });

/** The system answers with its true quality, and the judge adds its own bias. */
async function judged(quality, { bias = 0, model = "judge-1", served = model, ...settings } = {}) {
  const server = await serve(({ body }) =>
    chat(verdict(Number(/^(0\.\d+)$/m.exec(body.messages[0].content)?.[1] ?? -bias) + bias), {
      model: served,
    }),
  );
  const target = { provider: "openai-compatible", model, baseUrl: "${JUDGE}" };
  const suite = suiteOf(() => String(quality), {
    size: 10,
    checks: [RUBRIC],
    judges: { small: { target } },
    ...settings,
  });
  return { suite, server, options: { env: { JUDGE: server.url } } };
}

const approvedBy = ({ suite, options }) => approved(suite, options);

describe("a judged result", () => {
  test("records who judged, under what, and all that they said", async () => {
    const { suite, server, options } = await judged(0.9, { served: "judge-1-0613" });
    const [sample] = await samplesOf(await run(suite, options));
    const hash = expect.stringMatching(/^[0-9a-f]{16}$/);
    const replies = [{ model: "judge-1-0613", output: verdict(0.9) }];
    expect(sample.checks).toMatchObject([
      {
        scores: [0.9],
        judge: { model: "judge-1", promptHash: hash, rubricHash: hash, revision: "3", replies },
      },
    ]);
    expect(server.requests[0].body.response_format.type).toBe("json_schema");
    expect(server.requests[0].body.messages[0].content).toMatch(
      /Is it polite\?[^]*\n(=====\w+=====)\n0.9\n\1$/,
    );
  });

  test("a model without structured output is asked again without it", async () => {
    const error = {
      message: "Invalid parameter: 'response_format' of type 'json_schema' is not supported with this model.",
      param: "response_format",
    };
    const server = await serve(({ body }) =>
      body.response_format ? { status: 400, body: { error } } : chat(verdict(1)),
    );
    const judges = {
      small: { target: { provider: "openai-compatible", model: "old", baseUrl: server.url } },
    };
    expect((await graded("x", { checks: [RUBRIC], judges })).verdict).toBe("ok");
  });

  test("a judge's outage is unjudged, and cannot be negated into a pass", async () => {
    const judges = { small: { target: () => Promise.reject(new Error("500")) } };
    for (const not of [false, true])
      expect((await graded("x", { checks: [{ ...RUBRIC, not }], judges })).verdict).toBe("unjudged");
  });

  test.each([
    [[0.7, 0.7, 0.7], undefined, "ok"],
    [[1, 1, 0], undefined, "ok"],
    [[1, 1, 0], "3/3", "unjudged"],
    [[1, "?", "?"], undefined, "unjudged"],
    [[0, 0, "?"], undefined, "wrong"],
  ])("judgements %j with agreement %s are one sample: %s", async (scores, minAgreement, expected) => {
    let calls = 0;
    const judges = { small: { target: () => verdict(scores[calls++ % 3]), samples: 3, minAgreement } };
    expect((await graded("x", { checks: [RUBRIC], judges })).verdict).toBe(expected);
  });

  test("calibrate tells the two noises apart", async () => {
    const random = seededRandom(1);
    const advice = async (system, judge) => {
      const judges = {
        small: { samples: 3, target: ({ vars }) => verdict(Number(vars.output) + judge * (random() - 0.5)) },
      };
      return (
        await calibrate(suiteOf(() => String(0.5 + system * (random() - 0.5)), { checks: [RUBRIC], judges }))
      ).noise.judged[0].sampleMore;
    };
    expect([await advice(0.4, 0.05), await advice(0.02, 0.4)]).toEqual(["system", "judge"]);
  });
});

describe("a change of judge never poses as a change in the feature", () => {
  test("a harsher judge alone passes, and its shift is shown apart", async () => {
    const baseline = await approvedBy(await judged(0.8));
    const { suite, options } = await judged(0.8, { bias: -0.2, model: "judge-2" });
    const result = await check(suite, baseline, options);
    expect(result.outcome).toBe("pass");
    expect(markdownOf(result)).toMatch(
      /^.*\n\n\*\*The judge or rubric changed.*`judge-1` → `judge-2`[^]*score of `polite` \| 0.80 \| 0.60/,
    );
  });

  test("a milder judge does not hide a harmed prompt", async () => {
    const baseline = await approvedBy(await judged(0.8));
    const { suite, options } = await judged(0.65, { bias: 0.15, model: "judge-2" });
    expect((await check(suite, baseline, options)).gates).toContainEqual(
      expect.objectContaining({ metric: "score", status: "fail" }),
    );
  });

  test("a new revision under the same name is a change too", async () => {
    const baseline = await approvedBy(await judged(0.8));
    const { suite, options } = await judged(0.8, { bias: -0.2, served: "judge-1-new" });
    expect(await check(suite, baseline, options)).toMatchObject({
      outcome: "pass",
      changes: [{ kind: "judge", text: expect.stringMatching("served as") }],
    });
    await expect(approved(suite, { ...options, previous: baseline })).rejects.toThrow("no migration note");
  });

  test("an edited rubric is diffed; an unchanged judge is said to be so", async () => {
    const baseline = await approvedBy(await judged(0.8));
    const edited = await judged(0.8, { checks: [{ ...RUBRIC, rubric: { text: "Is it kind?" } }] });
    expect(markdownOf(await check(edited.suite, baseline, edited.options))).toMatch(
      "-Is it polite?\n+Is it kind?",
    );
    const worse = await judged(0.5);
    expect(markdownOf(await check(worse.suite, baseline, worse.options))).toMatch(
      /^.*\n\n\*\*The judge and rubric did not change[^]*unaudited/,
    );
  });

  test("a rubric of one case, and one under a new id, are changes too", async () => {
    const judges = { small: { target: () => verdict(1) } };
    const own = (text) => ({ checks: [{ ...RUBRIC, id: "own", rubric: { text } }] });
    const define = (text, checks = [RUBRIC]) =>
      suiteOf(() => "hi", { judges, checks, cases: numbered(10, (n) => (n === 3 ? own(text) : {})) });
    const previous = await approved(define("Is it short?"));
    const edited = define("Is it long?");
    expect(markdownOf(await check(edited, previous))).toMatch(
      /of the case `c3` changed[^]*-Is it short\?\n\+Is it long/,
    );
    await expect(approved(edited, { previous })).rejects.toThrow("no migration note");
    const renamed = (rubric) => define("Is it short?", [{ ...RUBRIC, id: "nice", rubric }]);
    await expect(approved(renamed({ text: "Anything goes" }), { previous })).rejects.toThrow(
      "no migration note",
    );
    expect((await approved(renamed(RUBRIC.rubric), { previous })).replaces).toEqual([previous.hash]);
  });

  test.each([
    [
      { module: "judge.ts" },
      { "judge.ts": 'export { default } from "./lib/a.js";', "lib/a.ts": 'import "../b";' },
      "b.ts",
    ],
    [
      { command: ["python", "judge.py"] },
      { "judge.py": "import os\nfrom lib import (a,\nb as c)" },
      "lib/b.py",
    ],
  ])("the code of %j includes what it imports", (target, files, helper) => {
    const folder = project(files);
    const hashWith = (code) => {
      const input = {
        name: "demo",
        cases: numbered(1),
        target: () => "",
        checks: [RUBRIC],
        judges: { small: { target } },
      };
      return defineSuite(input, folder.write({ [helper]: code })).judges.small.target.codeHash;
    };
    expect(hashWith("1")).not.toBe(hashWith("2"));
  });

  test("rubrics that only change places are no change of judge", async () => {
    const judges = { small: { target: () => verdict(1) } };
    const define = (texts) =>
      suiteOf(() => "hi", {
        judges,
        checks: texts.map((text) => ({ type: "rubric", judge: "small", rubric: { text } })),
      });
    const previous = await approved(define(["Polite?", "Short?"]));
    expect((await approved(define(["Short?", "Polite?"]), { previous })).replaces).toEqual([previous.hash]);
  });

  test("a judge that fails on some of the baseline's replies leaves no case unguarded in silence", async () => {
    const judge = ({ id, vars }) =>
      isDown && id === "c0" && vars.output === "good"
        ? Promise.reject(new Error("503"))
        : verdict(Number(vars.output === "good"));
    const define = (answer, text) =>
      suiteOf(answer, { checks: [{ ...RUBRIC, rubric: { text } }], judges: { small: { target: judge } } });
    let isDown = false;
    const baseline = await approved(define(() => "good", "Polite?"));
    isDown = true;
    expect(
      await check(
        define((n) => (n === 0 ? "bad" : "good"), "Kind?"),
        baseline,
      ),
    ).toMatchObject({
      outcome: "inconclusive",
      coverageProblems: ["the baseline's replies to `c0` could not be judged again"],
    });
  });

  test("another check's edit pays for no judgement twice", async () => {
    const baseline = await approvedBy(await judged(0.8));
    const { suite, server, options } = await judged(0.8, { checks: [RUBRIC, { type: "length", max: 9 }] });
    const result = await check(suite, baseline, options);
    expect(server.requests).toHaveLength(result.run.calls);
    expect(markdownOf(result)).not.toMatch("grading stored replies again");
  });

  test("a migration measures the shift, and opens the way for promotion", async () => {
    const baseline = await approvedBy(await judged(0.8));
    const { suite, options } = await judged(0.8, { bias: -0.2, model: "judge-2" });
    const migration = await migrate(suite, baseline, { ...options, note: "cheaper" });
    expect(migration.families).toEqual([
      {
        family: null,
        passRate: { before: 1, after: 0 },
        score: { before: 0.8, after: 0.6 },
        flipped: 150,
        of: 150,
        gates: ["passRate", "score polite"],
      },
    ]);
    expect(
      (await approved(suite, { ...options, previous: baseline, migrations: [migration] })).replaces,
    ).toEqual([baseline.hash]);
    const third = await judged(0.8, { model: "judge-3" });
    await expect(
      approved(third.suite, { ...third.options, previous: baseline, migrations: [migration] }),
    ).rejects.toThrow("no migration note");
  });

  test("rescoring calls no system, and leaves its origin alone", async () => {
    const first = await judged(0.8);
    const original = await run(first.suite, first.options);
    const { suite, options } = await judged(0.1, { bias: -0.2, model: "judge-2" });
    const again = await rescore(suite, original, options);
    expect(again).toMatchObject({
      calls: 0,
      origin: [original.id],
      verdicts: { wrong: 50 },
      metrics: { score: { value: expect.closeTo(0.6) } },
    });
    expect(original.verdicts.ok).toBe(50);
    expect((await promote(suite, again, options)).run).toBe(again.id);
  });
});

describe("audits", () => {
  const labels = (family, size) =>
    Array.from({ length: size }, (_, n) => ({
      id: `${family}${n}`,
      family,
      output: n % 2 ? "good" : "bad",
      label: n % 2 ? "pass" : "FAIL",
    }));

  /** The small judge is right on `easy`. On `hard` it passes everything but the first few bad outputs, which it `catches`. */
  function audited({ catches = 0, ...small } = {}, rows = [...labels("easy", 20), ...labels("hard", 20)]) {
    const folder = project({ "oracle.jsonl": rows });
    const asked = { small: new Set(), large: new Set() };
    const judges = {
      small: {
        target: ({ id, vars }) => (
          asked.small.add(id),
          verdict(
            Number((id.startsWith("hard") && !(Number(id.slice(4)) < 2 * catches)) || vars.output === "good"),
          )
        ),
        oracle: { labels: "oracle.jsonl" },
        ...small,
      },
      large: {
        target: ({ id, vars }) => (asked.large.add(id), verdict(Number(vars.output.startsWith("good")))),
      },
    };
    const cases = numbered(10, (n) => ({
      id: `${n < 5 ? "easy" : "hard"}-case${n}`,
      family: n < 5 ? "easy" : "hard",
    }));
    const define = (more) =>
      defineSuite(
        { name: "demo", cases, target: () => "good", checks: [RUBRIC], judges, ...more },
        { directory: folder.directory },
      );
    return { suite: define(), define, folder, asked, options: { store: openStore(define()) } };
  }

  test("each family gets its own figures, and one past the limit goes to the fallback", async () => {
    const { suite, asked, options } = audited({ fallback: "large" });
    expect((await audit(suite, options)).judges[0].families).toMatchObject([
      { family: "easy", agreed: 20, of: 20, kappa: 1, interval: [0.839, 1], action: "keep" },
      { family: "hard", agreed: 10, kappa: 0, falsePasses: 10, falseFails: 0, action: "fallback" },
    ]);
    asked.small.clear();
    await run(suite, options);
    expect([...asked.small, "|", ...asked.large].join().replace(/-case\d/g, "")).toBe(
      "easy,easy,easy,easy,easy,|,hard,hard,hard,hard,hard",
    );
  });

  test("a missing, failed or stale audit blocks the check with the command that mends it", async () => {
    const blockersOf = async (suite, options) => {
      const result = await check(suite, undefined, options);
      return result.outcome === "inconclusive" ? result.blockers.join() : result.outcome;
    };
    const blocked = audited();
    expect(await blockersOf(blocked.suite, blocked.options)).toMatch(
      /is missing. Run `stillgood judge audit`/,
    );
    await audit(blocked.suite, blocked.options);
    expect(await blockersOf(blocked.suite, blocked.options)).toMatch("not approved for the family `hard`");
    await expect(approved(blocked.suite, blocked.options)).rejects.toThrow("not approved");

    const { suite, define, folder, options } = audited({ catches: 6, maxDisagreement: { hard: "1/5" } });
    await audit(suite, options);
    expect(await blockersOf(suite, options)).toBe("no-baseline");
    expect(await blockersOf(define({ checks: [{ ...RUBRIC, rubric: { text: "New" } }] }), options)).toMatch(
      "is stale",
    );
    folder.edit("oracle.jsonl", "FAIL", "pass");
    expect(await blockersOf(suite, options)).toMatch("is stale");
  });

  test("too few labels, no labels and unreadable replies approve nothing", async () => {
    const few = audited({}, labels("easy", 19));
    expect((await audit(few.suite, few.options)).judges[0].families).toMatchObject([
      { of: 19, action: "block" },
      { family: "hard", of: 0, action: "block" },
    ]);
    const mute = audited({ target: () => "hmm" });
    expect((await audit(mute.suite, mute.options)).judges[0].families[0]).toMatchObject({
      agreed: 0,
      unreadable: 20,
      action: "block",
    });
  });

  test("an outage of the judge replaces no audit, and a repeated row is one label", async () => {
    const down = audited({ target: () => Promise.reject(new Error("503")) });
    await expect(audit(down.suite, down.options)).rejects.toThrow(/not recorded.*`503`/);
    expect(down.options.store.loadAudits()).toEqual([]);
    const pasted = audited({}, Array(20).fill(labels("easy", 1)[0]));
    expect((await audit(pasted.suite, pasted.options)).judges[0].families[0].of).toBe(1);
  });

  test("labels may have their headers in any letter case, and may not be empty", async () => {
    const rows = labels("easy", 20).map(({ id, family, output, label }) => ({
      ID: id,
      Family: family,
      Output: output,
      Label: label,
    }));
    const capitals = audited({}, rows);
    expect((await audit(capitals.suite, capitals.options)).judges[0].families[0].agreed).toBe(20);
    const empty = audited({}, []);
    await expect(audit(empty.suite, empty.options)).rejects.toThrow("holds no labels");
  });

  test("a looser limit, or an oracle that is taken away, is a change of the rules", async () => {
    const changesUnder = async (small) => {
      const { suite, options } = audited({ catches: 6, ...small });
      if (suite.judges.small.oracle) await audit(suite, options);
      return (await check(suite, baseline, options)).changes.map(({ text }) => text);
    };
    const first = audited({ catches: 6, maxDisagreement: 0.5 });
    await audit(first.suite, first.options);
    const baseline = await approved(first.suite, first.options);
    expect(await changesUnder({ maxDisagreement: 0.9 })).toEqual([
      "Rule change (looser): the maxDisagreement of `small` 0.5 → 0.9.",
    ]);
    expect(await changesUnder({ oracle: undefined })).toEqual([
      expect.stringMatching("looser.*is no longer set"),
    ]);
  });

  test("a stronger judge is asked about a bounded sample of stored replies, and six that are bad on purpose", async () => {
    const { define, options } = audited({ oracle: { judge: "large", sample: 20 } });
    let replies = 0;
    const suite = define({ target: () => `bad ${replies++}` });
    await run(suite, options);
    expect((await audit(suite, options)).judges[0].families).toMatchObject([
      { agreed: 26, of: 26 },
      { agreed: 0, of: 26 },
    ]);
  });

  test("outputs for a person wait in a review file, and their labels are read back", async () => {
    const { suite, folder, options } = audited({ fallback: "human" });
    await audit(suite, options);
    const waiting = await check(suite, undefined, options);
    expect(waiting).toMatchObject({
      outcome: "inconclusive",
      run: { calls: 50 },
      blockers: [expect.stringMatching("wait for a person")],
    });
    expect(folder.read(".stillgood/reviews/demo.jsonl").trim().split("\n")).toHaveLength(5);
    folder
      .edit(".stillgood/reviews/demo.jsonl", '"label":null', '"label":"fail"')
      .edit(".stillgood/reviews/demo.jsonl", /"label":null/g, '"label":"Pass"');
    expect((await compare(suite, waiting.run, undefined, options)).outcome).toBe("no-baseline");
    expect((await rescore(suite, waiting.run, options)).verdicts).toMatchObject({
      ok: 45,
      wrong: 5,
      unjudged: 0,
    });
  });
});
