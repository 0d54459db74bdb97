/** What `accept` must keep, ask and refuse, through the library. */
import { describe, expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { numbered, suiteOf } from "../../../../test/support/suites.ts";
import { accept, check, headlineOf, openStore } from "../index.ts";

const always = () => "yes";
const stored = () => ({ env: {}, store: openStore({ name: "demo", directory: project().directory }) });

describe("a gain beside a new case", () => {
  const failingSix = (number) => (number < 6 ? "no" : "yes");

  test.each([
    ["with the check", 21],
    ["after the check", 20],
  ])("is kept where the case was added %s, so that losing it again is red", async (_, size) => {
    const options = stored();
    const { baseline } = await accept(suiteOf(failingSix), options);
    expect(headlineOf(await check(suiteOf(always, { size }), baseline, options))).toMatch("got better");
    const next = await accept(suiteOf(always, { size: 21 }), options);
    expect(next.baseline.metrics.passRate.value).toBe(1);
    expect((await check(suiteOf(failingSix, { size: 21 }), next.baseline)).outcome).toBe("fail");
  });

  test("with no gain, only the new case is sampled", async () => {
    const options = stored();
    const { baseline } = await accept(suiteOf(failingSix), options);
    await check(suiteOf(failingSix, { size: 21 }), baseline, options);
    expect((await accept(suiteOf(failingSix, { size: 21 }), options)).samples).toBe(15);
  });
});

describe("a change that loses every preference", () => {
  let comparisons = 0;
  const judge = ({ vars }) => (comparisons++, vars.first.length >= vars.second.length ? "one" : "two");
  const saying = (reply) =>
    suiteOf(() => reply, {
      checks: [{ type: "preference", judge: "j", rubric: { text: "Fuller." } }],
      judges: { j: { target: judge, prompt: { text: "{{first}} {{second}}" }, choices: { one: 1, two: 0 } } },
    });
  const FULL = "A reply that is longer than any of those that are bad on purpose. ".repeat(9);

  test("needs a note, and the baseline records the loss", async () => {
    const options = stored();
    await accept(saying(FULL), options);
    await expect(accept(saying("Short."), options)).rejects.toThrow("win rate 50% → 0%");
    const { baseline, samples } = await accept(saying("Short."), { ...options, note: "cheaper" });
    expect([baseline.gaveUp, samples]).toEqual([["preference 50% → 0%"], 0]);
    await accept(saying(FULL), options);
  });

  test("is not judged again after a check that showed it", async () => {
    const options = stored();
    const { baseline } = await accept(saying(FULL), options);
    await check(saying("Short."), baseline, options);
    comparisons = 0;
    const next = await accept(saying("Short."), { ...options, note: "cheaper" });
    expect([next.baseline.gaveUp, comparisons]).toEqual([["preference 50% → 0%"], 0]);
  });
});

describe("refusals come before the calls that they would waste", () => {
  let calls = 0;
  const judged = (rubric, model, answer = always) =>
    suiteOf((number) => (calls++, answer(number)), {
      checks: [{ type: "rubric", judge: "j", rubric: { text: rubric } }],
      judges: {
        j: {
          target: ({ vars }) => ({ output: `{"score": ${Number(vars.output === "yes")}}`, model: model() }),
        },
      },
    });
  async function callsUntilRefusal(suite, message) {
    const options = stored();
    await accept(
      judged("Kind?", () => "judge-1"),
      options,
    );
    calls = 0;
    await expect(accept(suite, { ...options, note: "why" })).rejects.toThrow(message);
    return calls;
  }

  test("an edited rubric with no migration note costs none", async () => {
    expect(
      await callsUntilRefusal(
        judged("Polite?", () => "judge-1"),
        "no migration note",
      ),
    ).toBe(0);
  });

  test("what only replies can show costs one run of the three", async () => {
    const withPrompt = (suite) => ({ ...suite, prompt: { system: "Edited." } });
    const servedAnew = withPrompt(judged("Kind?", () => "judge-2"));
    const cutOff = withPrompt(
      judged(
        "Kind?",
        () => "judge-1",
        (number) => (number < 10 ? "" : "yes"),
      ),
    );
    expect(await callsUntilRefusal(servedAnew, "no migration note")).toBe(100);
    expect(await callsUntilRefusal(cutOff, "lost too many samples")).toBeLessThanOrEqual(150);
  });
});

describe("a bug in the user's grading code spoils both sides alike", () => {
  test("in `answer.module` it is inconclusive until it is accepted", async () => {
    const folder = project({
      "stillgood.yaml": {
        name: "demo",
        target: { module: "app.mjs" },
        answer: { module: "answer.mjs" },
        cases: numbered(20),
      },
      "app.mjs": 'export default () => "yes";',
      "answer.mjs": "export default ({ output }) => output;",
    });
    await folder.json("accept");
    folder.write({
      "answer.mjs": 'export default ({ id, output }) => (id.length > 2 ? "undefined" : output);',
    });
    expect(await folder.json("check")).toMatchObject({
      outcome: "inconclusive",
      headline: expect.stringMatching(/your code that reads or checks answers.*pass rate, by 50 pts/),
    });
    await folder.json("accept");
    expect((await folder.json("check")).outcome).toBe("pass");
  });

  const own = (check) => ({ cases: numbered(20, () => ({ checks: [check] })) });
  const shared = (check) => ({ checks: [check] });
  describe.each([
    ["the suite's", shared],
    ["a case's own", own],
  ])("in %s custom check", (_, place) => {
    const checkedBy = (test) => suiteOf(always, place({ type: "custom", function: test, threshold: 0.5 }));
    test.each([
      ["that fails some replies", ({ id }) => (id < "c12" ? 0 : 1), "inconclusive"],
      ["that lowers every score", () => 0.8, "inconclusive"],
      ["that throws on some replies", ({ id }) => (id === "c3" ? id.missing.field : 1), "inconclusive"],
      ["that changes nothing", () => 2 / 2, "pass"],
    ])("%s", async (_, edited, outcome) => {
      const { baseline } = await accept(checkedBy(() => 1));
      expect((await check(checkedBy(edited), baseline)).outcome).toBe(outcome);
    });
  });

  test("an edited expected answer is no edit to the code", async () => {
    const checks = [{ type: "custom", function: ({ output, expected }) => output === expected }];
    const { baseline } = await accept(suiteOf(always, { checks }));
    const cases = numbered(20, (number) => (number < 4 ? { expected: "no" } : {}));
    expect((await check(suiteOf(always, { checks, cases }), baseline)).outcome).toBe("pass");
  });
});

test("a new case that always throws is inconclusive, and named", async () => {
  const { baseline } = await accept(suiteOf(always, { size: 100 }));
  const throwing = (number) => (number === 100 ? Promise.reject(new Error("no such user")) : "yes");
  expect(headlineOf(await check(suiteOf(throwing, { size: 101 }), baseline))).toMatch(
    "could not be judged: 1 new or edited case gave only errors, and no answer to grade: `c100`",
  );
});
