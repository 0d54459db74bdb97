import { expect, test } from "@jest/globals";
import { approved, inEmptyFolder, numbered } from "../../../../test/support/suites.ts";
import { accept } from "../use-cases/accept.ts";
import { check } from "../use-cases/check.ts";

test("cases that were numbered anew are still compared, and can be added to", async () => {
  const suiteWith = (questions) =>
    inEmptyFolder({
      name: "demo",
      cases: questions.map((question, index) => ({ id: `c${index}`, question, expected: "yes" })),
      target: ({ vars }) => (vars.question === "case 3" ? "no" : "yes"),
    });
  const questions = numbered(20).map(({ question }) => question);
  const previous = await approved(suiteWith(questions));
  const shifted = suiteWith(["new", ...questions]);
  expect(await check(shifted, previous)).toMatchObject({
    outcome: "pass",
    notInBaseline: [{ id: "c0" }],
    moved: [],
  });
  expect((await check(suiteWith(questions.slice(1)), previous)).cases.removed).toHaveLength(1);
  const { baseline, samples } = await accept(shifted, { previous });
  expect([samples, new Set(baseline.cases.map(({ id }) => id)).size]).toEqual([15, 21]);
  expect(await check(shifted, baseline)).toMatchObject({ outcome: "pass", notInBaseline: [], moved: [] });
});
