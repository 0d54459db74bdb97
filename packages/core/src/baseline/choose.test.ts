import { expect, test } from "@jest/globals";
import { chooseBaseline } from "./choose.ts";

const [first, second] = [
  { hash: "a", replaces: [] },
  { hash: "b", replaces: ["a"] },
];

test("a revert to an earlier baseline is compared and shown, and a baseline from a side branch is blocked", () => {
  const reverted = chooseBaseline(first, { baseline: second });
  expect(reverted).toEqual({
    baseline: first,
    replaced: second,
    note: expect.stringMatching("earlier baseline"),
  });
  expect(chooseBaseline({ hash: "c", replaces: ["a"] }, { baseline: second }).blocker).toMatch(
    "Merge the base branch",
  );
});
