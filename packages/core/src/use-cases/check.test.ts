import { describe, expect, test } from "@jest/globals";
import { approved, markdownOf, numbered, seededRandom, suiteOf } from "../../../../test/support/suites.ts";
import { check, compare, headlineOf, promote, run } from "../index.ts";

const always = () => "yes";
const CUT = { output: "ye", finishReason: "length" };
const gateOf = ({ gates }, metric, family = null) =>
  gates.find((gate) => gate.metric === metric && gate.family === family);

/** Approves one behaviour, then checks another. */
async function checkChange(before, after, settings = {}, options = {}) {
  return check(suiteOf(after, settings), await approved(suiteOf(before, settings)), options);
}

/** Most cases are steady, and every fifth is not. */
const noisy = (random) => (number) => (random() < (number % 5 === 0 ? 0.7 : 1) ? "yes" : "no");

describe("green early, red twice", () => {
  test("an unchanged system passes after one round, and says what it could have seen", async () => {
    const result = await checkChange(always, always, { size: 100 });
    expect(result).toMatchObject({ outcome: "pass", run: { calls: 100, status: "stopped-early" } });
    expect(markdownOf(result)).toMatch(/would catch a drop in pass rate.*\d pts/);
    expect(markdownOf(result)).not.toMatch("stillgood accept");
    expect((await checkChange(always, always, { size: 100 }, { full: true })).run.calls).toBe(500);
  });

  test("a lasting drop is confirmed on a fresh batch", async () => {
    const result = await checkChange(always, (number) => (number < 13 ? "no" : "yes"), { size: 100 });
    expect(headlineOf(result)).toBe("demo got worse: pass rate 100% → 87%, confirmed on fresh samples");
    // Only the broken cases get a whole batch, and one fresh sample each.
    expect(result.run.calls).toBeLessThan(200);
    expect(result.cases.worse).toHaveLength(13);
  });

  test.each([false, true])("a burst passes with a note (full: %s)", async (full) => {
    const result = await checkChange(
      always,
      (number, nth) => (number < 10 && nth < 5 ? "no" : "yes"),
      {},
      { full },
    );
    expect(result.outcome).toBe("pass");
    expect(markdownOf(result)).toMatch("did not repeat");
  });

  test("a drop whose fresh batch is lost in an outage is not cleared", async () => {
    const cases = numbered(100, (number) => ({ family: number < 2 ? "vip" : "rest" }));
    const failingThenDown = (number, nth) =>
      number >= 2 ? "yes" : nth < 5 ? "no" : Promise.reject(new Error("connection reset"));
    const result = await checkChange(always, failingThenDown, { cases });
    expect(result.outcome).toBe("inconclusive");
    expect(gateOf(result, "passRate", "vip").reason).toBe("suspected");
  });

  test("one broken case among 100 is filled up and listed, and fails nothing", async () => {
    const result = await checkChange(always, (number) => (number === 42 ? "no" : "yes"), { size: 100 });
    expect(result).toMatchObject({
      outcome: "pass",
      moved: [{ id: "c42", kind: "collapsed", now: { ok: 0 } }],
    });
    expect(result.moved[0].now.content).toBeGreaterThanOrEqual(5);
  });

  test("among 20 it fails nothing either, leads the report, and costs no fresh batch", async () => {
    const result = await checkChange(always, (number) => (number === 3 ? "no" : "yes"));
    expect([result.outcome, result.run.calls]).toEqual(["pass", 46]);
    expect(markdownOf(result)).toMatch(
      /^.*still good.*but 1 case stopped passing: `c3`\n\n<table>.*Cases that moved[^]*comes from one case/,
    );
  });

  test("a drop of exactly the tolerance holds", async () => {
    const settings = { size: 21, gates: [{ metric: "passRate", tolerance: "1/21" }] };
    expect((await checkChange(always, (number) => (number < 1 ? "no" : "yes"), settings)).outcome).toBe(
      "pass",
    );
    expect((await checkChange(always, (number) => (number < 2 ? "no" : "yes"), settings)).outcome).toBe(
      "fail",
    );
  });

  test("a stored run fails only on overwhelming evidence, and can be confirmed later", async () => {
    const baseline = await approved(suiteOf(always));
    const failing = (misses) => suiteOf((number, nth) => (number < misses && nth % 5 === 0 ? "no" : "yes"));
    const outcomeOf = async (misses) =>
      (await compare(failing(misses), await run(failing(misses)), baseline)).outcome;
    expect([await outcomeOf(1), await outcomeOf(4), await outcomeOf(8)]).toEqual([
      "pass",
      "inconclusive",
      "fail",
    ]);
    const from = await run(failing(4));
    expect(await check(failing(4), baseline, { from })).toMatchObject({
      outcome: "fail",
      run: { origin: [from.id] },
    });
  });

  test("a new price, and cases that are newly skipped, are named as changes", async () => {
    const priced = (input, more) =>
      suiteOf(undefined, { target: { function: always, price: { input, output: 1 } }, ...more });
    const cases = numbered(20, (number) => (number === 4 ? { skip: "later" } : {}));
    expect(markdownOf(await check(priced(2, { cases }), await approved(priced(1))))).toMatch(
      /`price` changed: input 1 → 2[^]*newly skipped, `c4`/,
    );
  });

  test("a stored run that is older than the prompt says so", async () => {
    const withPrompt = (text) => suiteOf(always, { prompt: { system: { text } } });
    const [baseline, old] = [await approved(withPrompt("A")), await run(withPrompt("A"))];
    expect(markdownOf(await compare(withPrompt("B"), old, baseline))).toMatch(
      "older than your edit to `prompt.system`",
    );
  });

  test("a large drop that too few samples cannot prove is not called still good", async () => {
    const settings = { size: 10, samples: 1 };
    const baseline = await promote(suiteOf(always, settings), await run(suiteOf(always, settings)));
    const halved = suiteOf((number) => (number < 5 ? "no" : "yes"), settings);
    expect(headlineOf(await compare(halved, await run(halved), baseline))).toMatch(
      "a drop that its wide noise could explain",
    );
  });

  test.each([0, NaN])(
    "a concurrency of %s, or options in the baseline's place, is an error",
    async (concurrency) => {
      await expect(check(suiteOf(always), undefined, { concurrency })).rejects.toThrow(
        "options: concurrency",
      );
      await expect(check(suiteOf(always), { concurrency })).rejects.toThrow("not a baseline");
    },
  );

  test("the same samples always give the same result", async () => {
    for (let seed = 0; seed < 15; seed++) {
      const random = seededRandom(seed);
      const baseline = await approved(suiteOf(noisy(random), { size: 30 }));
      const suite = suiteOf((number) => (random() < seed / 100 ? "no" : noisy(random)(number)), { size: 30 });
      const live = await check(suite, baseline);
      expect((await compare(suite, live.run, baseline)).gates).toEqual(live.gates);
    }
  });
});

describe("never green", () => {
  const seeds = [1, 2, 3, 4, 5];

  test.each(seeds)("a graded score that falls while it stays above its threshold (%i)", async (seed) => {
    const random = seededRandom(seed);
    const around = (score) => () => String(score + (random() - 0.5) / 10);
    const checks = [{ id: "tone", type: "custom", function: ({ output }) => Number(output), threshold: 0.7 }];
    const result = await checkChange(around(0.91), around(0.78), { checks });
    expect(headlineOf(result)).toMatch(/got worse: score of `tone` 0.91 → 0.7[789]/);
    expect(gateOf(result, "passRate").status).toBe("pass");
  });

  test("one family collapsing while another rises by as much", async () => {
    const cases = numbered(40, (number) => ({ family: number < 20 ? "a" : "b" }));
    const result = await checkChange(
      (number) => (number < 20 ? "yes" : "no"),
      (number) => (number < 20 ? "no" : "yes"),
      { cases },
    );
    expect(headlineOf(result)).toMatch("got worse: pass rate in `a` 100% → 0%");
    expect(gateOf(result, "passRate")).toMatchObject({ baseline: 0.5, current: 0.5, status: "pass" });
  });

  test.each(seeds)("a family of 5 among 100 falling to 40%% (%i)", async (seed) => {
    const random = seededRandom(seed);
    const cases = numbered(100, (number) => ({ family: number < 5 ? "vip" : "rest" }));
    const result = await checkChange(
      noisy(random),
      (number) => (number < 5 ? (random() < 0.4 ? "yes" : "no") : noisy(random)(number)),
      { cases },
    );
    expect(result.outcome).toBe("fail");
    expect(gateOf(result, "passRate", "vip").status).toBe("fail");
  });

  test("one case of a family with a floor of 1 that is now always refused", async () => {
    const settings = {
      cases: numbered(100, (number) => ({ family: number < 5 ? "vip" : "rest" })),
      gates: [{ metric: "passRate", family: "vip", floor: 1 }],
    };
    const result = await checkChange(
      always,
      (number) => (number === 0 ? { output: "", finishReason: "refusal" } : "yes"),
      settings,
    );
    expect(result.outcome).toBe("inconclusive");
    expect(markdownOf(result)).toMatch(/`c0` gave no answer.*`vip`[^]*samples refused/);
  });

  test.each([
    ["truncated", CUT],
    ["malformed", ""],
    ["refused", "I cannot help with that."],
  ])("15%% of replies newly %s", async (verdict, reply) => {
    for (const seed of seeds) {
      const random = seededRandom(seed);
      const result = await checkChange(always, () => (random() < 0.15 ? reply : "yes"), {
        size: seed % 2 ? 21 : 100,
      });
      expect(headlineOf(result)).toMatch(
        new RegExp(`got worse: unusable replies 0% → \\d+% \\(mostly ${verdict}\\)`),
      );
    }
  });

  test("a target that now throws on its hardest cases", async () => {
    const throwing = (number) => (number < 15 ? Promise.reject(new Error("index out of range")) : "yes");
    const result = await checkChange((number) => (number < 15 ? "no" : "yes"), throwing, { size: 100 });
    expect(result.outcome).toBe("inconclusive");
    expect(markdownOf(result)).toMatch(
      /15 cases had answers in the baseline and none now[^]*index out of range/,
    );
    expect(headlineOf(result)).not.toMatch(/regression|worse/);
    expect(gateOf(result, "passRate")).toMatchObject({ baseline: 1, current: 1 });
  });

  test("40% truncated: content is withheld, and unusable fails", async () => {
    const random = seededRandom(1);
    const result = await checkChange(always, () => (random() < 0.4 ? CUT : "yes"), { size: 50 });
    expect(result.outcome).toBe("fail");
    expect(gateOf(result, "passRate")).toMatchObject({
      status: "inconclusive",
      reason: "withheld",
      current: null,
    });
    expect(markdownOf(result)).toMatch("maxTokens");
  });

  test("new labels that fail the whole baseline, unless the feature has followed them", async () => {
    const baseline = await approved(suiteOf(always));
    const cases = numbered(20, () => ({ expected: "approve" }));
    expect(
      await check(
        suiteOf(() => "garbage", { cases }),
        baseline,
      ),
    ).toMatchObject({
      outcome: "inconclusive",
      coverageProblems: [expect.stringMatching("a drop could not show")],
    });
    expect(
      (
        await check(
          suiteOf(() => "approve", { cases }),
          baseline,
        )
      ).outcome,
    ).toBe("pass");
    const gates = [{ metric: "passRate", floor: 0.9 }];
    expect((await check(suiteOf(always, { cases, gates }), baseline)).outcome).toBe("fail");
  });

  test("a crossed floor whose failing case gives no fresh answer", async () => {
    const settings = { size: 100, samples: 1, gates: [{ metric: "passRate", floor: 1 }] };
    const wrongThenDown = (number, nth) =>
      number > 0 ? "yes" : nth === 0 ? "no" : Promise.reject(new Error("reset"));
    expect((await checkChange(always, wrongThenDown, settings)).outcome).toBe("inconclusive");
  });

  test("precision and recall, each by its own gate", async () => {
    const labelOf = (number) => (number < 20 ? "yes" : "no");
    const settings = {
      cases: numbered(200, (number) => ({ expected: labelOf(number) })),
      positive: "yes",
      gates: [{ metric: "precision" }, { metric: "recall" }, { metric: "f1" }],
    };
    const failing = async (answer) =>
      (await checkChange(labelOf, answer, settings)).gates
        .filter(({ status }) => status === "fail")
        .map(({ metric }) => metric);
    expect(await failing((number) => (number < 23 ? "yes" : "no"))).toEqual(["precision", "f1"]);
    expect(await failing((number) => (number < 17 ? "yes" : "no"))).toEqual(["recall", "f1"]);
  });

  test("cost that doubles, and a cost gate with nothing to measure", async () => {
    const costing = (costUsd) => () => ({ output: "yes", usage: { costUsd } });
    const gates = [{ metric: "cost" }];
    expect(headlineOf(await checkChange(costing(0.001), costing(0.002), { gates }))).toMatch(
      "cost per sample $0.001 → $0.002",
    );
    expect((await checkChange(costing(0.001), costing(0.00105), { gates })).outcome).toBe("pass");
    expect(await checkChange(always, always, { gates })).toMatchObject({
      outcome: "inconclusive",
      run: { usage: { costUsd: null } },
    });
  });

  test("latency over its ceiling", async () => {
    const slow = () => new Promise((resolve) => setTimeout(resolve, 30, "yes"));
    expect(
      headlineOf(await check(suiteOf(slow, { size: 8, gates: [{ metric: "latency", ceiling: 10 }] }))),
    ).toMatch("above its ceiling: latency");
  });
});

describe("floors", () => {
  const gates = [{ metric: "passRate", floor: 1, family: "vip" }];
  const cases = numbered(100, (number) => ({ family: number < 30 ? "vip" : "rest" }));

  test("stopping early never skips one, and only its own cases get whole batches", async () => {
    const result = await checkChange(
      always,
      (number, nth) => (number === 0 && nth % 5 === 4 ? "no" : "yes"),
      { cases, gates },
    );
    expect(headlineOf(result)).toMatch("below its floor: pass rate in `vip` 99% against 100%, confirmed");
    const drawn = (id) => result.run.evidence.results.get(id).length;
    expect([drawn("c29"), drawn("c99")]).toEqual([10, 1]);
  });

  test("a crossing that does not repeat passes with a note", async () => {
    const result = await checkChange(always, (number, nth) => (number === 0 && nth === 0 ? "no" : "yes"), {
      cases,
      gates,
    });
    expect([result.outcome, gateOf(result, "passRate", "vip").reason]).toEqual([
      "pass",
      "bound-did-not-repeat",
    ]);
  });

  test("they apply without a baseline, and cover new cases at once", async () => {
    const floor = { gates: [{ metric: "accuracy", floor: 0.9 }] };
    const newOnesFail = (number) => (number < 20 ? "yes" : "no");
    expect((await check(suiteOf(always, floor))).outcome).toBe("no-baseline");
    expect((await check(suiteOf(newOnesFail, { ...floor, size: 30 }))).outcome).toBe("fail");
    expect(
      (await check(suiteOf(newOnesFail, { ...floor, size: 30 }), await approved(suiteOf(always, floor))))
        .outcome,
    ).toBe("fail");
  });
});

describe("coverage", () => {
  test("an outage is inconclusive, and no regression", async () => {
    const random = seededRandom(1);
    const result = await checkChange(
      always,
      () => (random() < 0.3 ? Promise.reject(new Error("503")) : "yes"),
      { size: 100 },
    );
    expect(headlineOf(result)).toMatch(/because of an outage: \d+% of samples.*not a regression/);
  });

  test("one unlucky round is not an outage", async () => {
    const result = await checkChange(
      always,
      (number, nth) => (number < 3 && nth === 0 ? Promise.reject(new Error("503")) : "yes"),
      { size: 10 },
    );
    expect(result.outcome).toBe("pass");
  });

  test("too few shared cases are no comparison", async () => {
    const edited = suiteOf(always, {
      cases: numbered(20, (number) => (number < 13 ? { question: "new" } : {})),
    });
    expect(headlineOf(await check(edited, await approved(suiteOf(always))))).toMatch(
      "only 7 cases have answers both in the baseline and now",
    );
  });
});

describe("what changed since the baseline", () => {
  test("a prompt and a served model are shown beside the scores", async () => {
    const version = (model, text) =>
      suiteOf(() => ({ output: "yes", model }), { prompt: { system: { text } } });
    const markdown = markdownOf(
      await check(version("m-2", "Be brief."), await approved(version("m-1", "Be kind."))),
    );
    expect(markdown).toMatch(/-Be kind.\n\+Be brief.[^]*served model changed: `m-1` → `m-2`/);
  });

  test("a threshold is applied to the stored scores, with no replies needed, and called a rule change", async () => {
    const score = ({ id }) => (Number(id.slice(1)) < 10 ? 0.75 : 0.95);
    const at = (threshold) =>
      suiteOf(always, { keepReplies: false, checks: [{ type: "custom", function: score, threshold }] });
    const result = await check(at(0.8), await approved(at(0.7)));
    expect([result.outcome, gateOf(result, "passRate").baseline]).toEqual(["pass", 0.5]);
    expect(result.changes).toEqual([
      { kind: "rule", text: "Rule change (stricter): the threshold of `custom` 0.7 → 0.8." },
    ]);
  });

  test("a loosened gate is labelled", async () => {
    const result = await check(
      suiteOf(always, { gates: [{ metric: "passRate", tolerance: 0.5 }] }),
      await approved(suiteOf(always, { gates: [{ metric: "accuracy", floor: 0.5 }] })),
    );
    expect(markdownOf(result)).toMatch(
      /\(looser\): the floor of accuracy is no longer set \(it was 0.5\)[^]*\(looser\): the tolerance of passRate 0.02 → 0.5/,
    );
  });

  test("added, edited, removed and skipped cases are listed, and only shared ones compared", async () => {
    const cases = numbered(
      22,
      (number) => ({ 1: { question: "edited" }, 2: { skip: "flaky" } })[number],
    ).slice(1);
    const result = await check(
      suiteOf((number) => (number === 1 || number > 19 ? "no" : "yes"), { cases }),
      await approved(suiteOf(always)),
    );
    expect(result).toMatchObject({
      outcome: "pass",
      cases: { added: ["c20", "c21"], edited: ["c1"], removed: ["c0"] },
    });
    expect(markdownOf(result)).toMatch(
      /not yet in the baseline: `c20` \(0\/5\)[^]*Skipped: `c2` \(`flaky`\)/,
    );
  });

  test("new expected answers rescore the baseline, or refuse without its replies", async () => {
    const relabelled = (settings) =>
      suiteOf(always, {
        cases: numbered(20, (number) => (number < 10 ? { expected: "no" } : {})),
        ...settings,
      });
    const result = await check(relabelled(), await approved(suiteOf(always)));
    expect(gateOf(result, "passRate")).toMatchObject({ baseline: 0.5, current: 0.5, status: "pass" });
    const refused = await check(
      relabelled({ keepReplies: false }),
      await approved(suiteOf(always, { keepReplies: false })),
    );
    expect(refused).toMatchObject({
      outcome: "inconclusive",
      run: { calls: 0 },
      blockers: [expect.stringMatching("no stored replies")],
    });
  });

  test("a check redefined under its old name cannot hide a drop", async () => {
    const strict = {
      checks: [{ id: "mine", type: "custom", function: ({ output }) => output === "perfect" }],
    };
    const lenient = { checks: [{ id: "mine", type: "custom", function: ({ output }) => output !== "bad" }] };
    const baseline = await approved(suiteOf(() => "fine", strict));
    expect(
      (
        await check(
          suiteOf((number) => (number < 10 ? "bad" : "fine"), lenient),
          baseline,
        )
      ).outcome,
    ).toBe("fail");
  });

  test("another tenant's baseline is refused", async () => {
    await expect(
      check(suiteOf(always, { tenant: "b" }), await approved(suiteOf(always, { tenant: "a" }))),
    ).rejects.toThrow("tenant `a`");
  });

  test("with nothing tracked, a drop points at the provider; one run is called uncalibrated", async () => {
    const baseline = await promote(suiteOf(always), await run(suiteOf(always)));
    expect(
      markdownOf(
        await check(
          suiteOf(() => "no"),
          baseline,
        ),
      ),
    ).toMatch(/uncalibrated[^]*points at the provider/);
  });
});

describe("the report follows the evidence", () => {
  test("a figure from an early stop has its interval, and a whole one has none", async () => {
    const early = await checkChange(always, always, { size: 100 });
    expect(markdownOf(early)).toMatch("| pass rate | 100% | 100% (97–100%) |");
    expect(
      gateOf(await checkChange(always, always, {}, { full: true }), "passRate").interval,
    ).toBeUndefined();
  });

  test("a drop spread over twenty cases is not blamed on the one that collapsed", async () => {
    const result = await checkChange(
      always,
      (number, nth) => (number === 0 || nth % 5 === 0 ? "no" : "yes"),
      { size: 21 },
    );
    expect(markdownOf(result)).toMatch(
      /got worse[^]*🔻 `c0`[^]*🔸 `c(\d+)` 15\/15 → .*<br>`case \1`[^]*spread over 21 cases/,
    );
  });

  test("a graded drop shows replies, their scores and the judge's reasons", async () => {
    const judge = ({ vars }) =>
      JSON.stringify(
        vars.output === "warm" ? { score: 0.9, reason: "kind" } : { score: 0.7, reason: "curt" },
      );
    const settings = {
      checks: [{ type: "rubric", judge: "j", rubric: { text: "Kind?" } }],
      judges: { j: { target: judge } },
    };
    expect(
      markdownOf(
        await checkChange(
          () => "warm",
          () => "cold",
          settings,
        ),
      ),
    ).toMatch(
      /before: \*\*ok\*\*, scored 0.90, `kind`[^]*warm[^]*now: \*\*ok\*\*, scored 0.70, `curt`[^]*cold/,
    );
  });

  test("a gain is the headline, with how to lock it in", async () => {
    const result = await checkChange((number) => (number < 10 ? "no" : "yes"), always, { size: 100 });
    expect(markdownOf(result)).toMatch(
      /^### ✅ demo got better: pass rate 90% → 100%\n\n.*To approve it, run/,
    );
  });

  test("a model that is 16 times as dear is named, with no gate on cost", async () => {
    const costing = (costUsd) => () => ({ output: "yes", usage: { costUsd } });
    const result = await checkChange(costing(0.001), costing(0.016));
    expect(markdownOf(result)).toMatch(
      /still good.*a sample costs \$0.016, up from \$0.001[^]*16.0 times as much/,
    );
    expect((await checkChange(costing(0.001), costing(0.001))).operations).toEqual([]);
  });

  test("first calls that cost more are not called a rise, and are no reason for whole batches", async () => {
    const costing = (first) => (_, nth) => ({ output: "yes", usage: { costUsd: nth === 0 ? first : 0.001 } });
    const cold = await checkChange(costing(0.004), costing(0.004), { size: 100 });
    expect([cold.run.calls, cold.operations]).toEqual([100, []]);
    expect((await checkChange(costing(0.004), costing(0.008), { size: 100 })).operations).toHaveLength(1);
    const gated = await checkChange(costing(0.004), costing(0.004), {
      size: 100,
      gates: [{ metric: "cost" }],
    });
    expect([gated.outcome, gated.run.calls]).toEqual(["pass", 200]);
  });

  test("the range beside a change tells a few fallen cases from a fallen feature", async () => {
    const breaking = async (count) =>
      markdownOf(await checkChange(always, (number) => (number < count ? "no" : "yes"), { size: 100 }));
    expect(await breaking(3)).toMatch(/−3.0 pts \(−6.4 to \+0.4\)[^]*other inputs like them may not have/);
    expect(await breaking(13)).toMatch(/−13.0 pts \(−19.7 to −6.3\)[^]*probably got worse too/);
  });

  test("a suite that is too noisy says so on a pass", async () => {
    const random = seededRandom(1);
    const coin = () => (random() < 0.5 ? "yes" : "no");
    expect(headlineOf(await checkChange(coin, coin, { size: 8 }))).toMatch(
      "but the suite is too noisy to gate",
    );
  });
});

test("a case that was already losing its samples leaves unchanged checks green", async () => {
  const random = seededRandom(4);
  const suite = suiteOf((number) => (number === 0 && random() < 0.8 ? CUT : "yes"), { size: 30 });
  const baseline = await approved(suite);
  const outcomes = [];
  for (let night = 0; night < 30; night++) outcomes.push((await check(suite, baseline)).outcome);
  expect(outcomes).toEqual(Array(30).fill("pass"));
});

test("macroF1 sees a rare label wiped out, where the pass rate does not", async () => {
  const labelOf = (number) => (number < 4 ? "rare" : `common ${number % 2}`);
  const settings = {
    cases: numbered(304, (number) => ({ expected: labelOf(number) })),
    gates: [{ metric: "macroF1" }],
  };
  const result = await checkChange(
    labelOf,
    (number) => (number < 4 ? "Common 0" : labelOf(number)),
    settings,
  );
  expect(gateOf(result, "passRate").status).toBe("pass");
  expect(gateOf(result, "macroF1")).toMatchObject({
    status: "fail",
    baseline: 1,
    current: expect.closeTo((0 + 300 / 304 + 1) / 3, 9),
  });
});
