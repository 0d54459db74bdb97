/** A person's label holds for exactly what the judge would have seen. */
import { describe, expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { approved, numbered, samplesOf } from "../../../../test/support/suites.ts";
import { audit, check, compare, defineSuite, openStore, run } from "../index.ts";
import { OutputsToLabel } from "../report/page/labelling.ts";

const REVIEWS = ".stillgood/reviews/demo.jsonl";
const refund = (amount, more) => ({
  output: "Done.",
  toolCalls: [{ name: "refund", arguments: { amount } }],
  ...more,
});

/** A suite whose judge fails its audit, so that a person grades it. Every reply so far is labelled pass. */
async function reviewed(target = () => refund(5), item = {}) {
  const folder = project({ "labels/first.jsonl": [{ id: "c0", output: "Too few.", label: "fail" }] });
  const define = (more, fields = item) =>
    defineSuite(
      {
        name: "demo",
        samples: 3,
        target,
        cases: numbered(8, () => fields),
        checks: [{ type: "rubric", judge: "small", rubric: { text: "The refund is fair." } }],
        judges: {
          small: { target: () => '{"score": 1}', oracle: { labels: "labels/*.jsonl" }, fallback: "human" },
        },
        ...more,
      },
      { directory: folder.directory },
    );
  const suite = define();
  const options = { store: openStore(suite), blame: false, env: { SHOP_API_KEY: "k3y-of-the-shop-4471" } };
  await audit(suite, options);
  const first = await run(suite, options);
  const toLabel = new OutputsToLabel(suite, (text) => text);
  for (const sample of await samplesOf(first)) toLabel.add(sample);
  const offered = toLabel.chosen(first.id).outputs;
  const saved = (label, labelledAt) => offered.map(({ row }) => ({ label, ...row, labelledAt }));
  const labelByHand = () => folder.edit(REVIEWS, /"label":null/g, '"label":"pass"');
  const verdicts = async (...edits) => (await run(define(...edits), options)).verdicts;
  return { folder, suite, define, options, saved, labelByHand, verdicts };
}

describe("a label", () => {
  test.each([
    ["other arguments", { target: () => refund(5000) }],
    ["no call at all", { target: () => "Done." }],
    ["other metadata", { target: () => refund(5, { metadata: { sources: ["old"] } }) }],
    ["a case with a new history", {}, { messages: [{ role: "user", content: "I paid 2." }] }],
    ["a case that expects something else", {}, { expected: "no" }],
  ])("does not hold for the same text with %s", async (_, ...edits) => {
    const { labelByHand, verdicts } = await reviewed();
    labelByHand();
    expect([(await verdicts()).ok, (await verdicts(...edits)).unjudged]).toEqual([24, 24]);
  });

  test("does not hold after another earlier reply, and holds whatever the calls' ids are", async () => {
    let calls = 0;
    const target =
      (first) =>
      ({ messages }) =>
        messages.length === 1
          ? first
          : { output: "Done.", toolCalls: [{ id: `call-${calls++}`, name: "refund" }] };
    const { labelByHand, verdicts } = await reviewed(target("Which order?"), { turns: ["Refund", "A1"] });
    labelByHand();
    expect([(await verdicts()).ok, (await verdicts({ target: target("Go away.") })).unjudged]).toEqual([
      24, 24,
    ]);
  });

  test("is asked for with all that it covers, apart from secrets", async () => {
    const { folder, saved, verdicts } = await reviewed(() =>
      refund(5, { metadata: { key: "k3y-of-the-shop-4471" } }),
    );
    expect(JSON.parse(folder.read(REVIEWS).split("\n")[0])).toMatchObject(
      refund(5, { metadata: { key: "[redacted]" } }),
    );
    folder.write({ ".stillgood/reviews/saved.jsonl": saved("pass") });
    expect((await verdicts()).ok).toBe(24);
  });
});

describe("a corrected label", () => {
  /** A browser names the second download so that it sorts first. */
  const corrected = (saved, place) => ({
    [`${place}/demo.1.jsonl`]: saved("pass", "2027-01-01T10:00:00.000Z"),
    [`${place}/demo.1 (1).jsonl`]: saved("fail", "2027-01-01T11:00:00.000Z"),
  });

  test("replaces the earlier one in a review", async () => {
    const { folder, saved, verdicts } = await reviewed();
    folder.write(corrected(saved, ".stillgood/reviews"));
    expect((await verdicts()).wrong).toBe(24);
  });

  test("replaces the earlier one in an audit, and an edited case loses it", async () => {
    const { folder, saved, define, options } = await reviewed();
    folder.write(corrected(saved, "labels"));
    const sidesUnder = async (...edits) =>
      (await audit(define(...edits), options)).judges[0].families[0].sides;
    expect(await sidesUnder()).toMatchObject({ pass: { of: 0 }, fail: { of: 9 } });
    const checks = [{ type: "rubric", judge: "small", rubric: { text: "Reworded." } }];
    expect((await sidesUnder({ checks })).fail.of).toBe(9);
    expect((await sidesUnder({}, { question: "Another" })).fail.of).toBe(1);
  });

  test("counts for the baseline and for a stored run too", async () => {
    const { folder, suite, options, labelByHand } = await reviewed();
    labelByHand();
    const baseline = await approved(suite, options);
    const before = await check(suite, baseline, options);
    folder.edit(REVIEWS, /"pass"(?=,"id":"c[0-3]")/g, '"fail"');
    for (const after of [
      await check(suite, baseline, options),
      await compare(suite, before.run, baseline, options),
    ]) {
      expect(after.outcome).not.toBe("fail");
      expect(after.rescored[0]).toMatchObject({ before: 1, after: 0.5 });
      expect(after.moved).toEqual([]);
    }
  });

  test("is not guessed where a typed label and one from the page disagree", async () => {
    const { folder, suite, options, saved, labelByHand } = await reviewed();
    labelByHand();
    folder.write({ ".stillgood/reviews/saved.jsonl": saved("fail").slice(0, 1) });
    expect((await check(suite, undefined, options)).blockers[0]).toMatch(
      /demo.jsonl:\d+ says pass and .*saved.jsonl:1 says fail/,
    );
  });
});
