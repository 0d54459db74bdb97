import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { hunksBetween, withoutHunks } from "./hunks.ts";

test("undoing every hunk gives the old text", async () => {
  const lines = fc.array(fc.constantFrom("", "Be brief.", "Be brief!", "Cite.", "- a", "- b"), {
    minLength: 1,
    maxLength: 12,
  });
  const property = fc.property(lines, lines, fc.boolean(), (before, after, isProse) => {
    expect(withoutHunks(after.join("\n"), hunksBetween(before, after, isProse))).toBe(before.join("\n"));
  });
  await fc.assert(property, { seed: 14, numRuns: 1000 });
});

test("edits to lines that touch are told apart, and an addition to code stays whole", () => {
  const [before, after] = [
    ["Be brief.", "Never guess.", "Ask first.", "Cite it."],
    ["Be brief!", "Cite it all.", "One", "Two"],
  ];
  expect(hunksBetween(before, after, true)).toEqual([
    { line: 1, added: ["Be brief!"], removed: ["Be brief."] },
    { line: 2, added: [], removed: ["Never guess.", "Ask first."] },
    { line: 2, added: ["Cite it all."], removed: ["Cite it."] },
    { line: 3, added: ["One"], removed: [] },
    { line: 4, added: ["Two"], removed: [] },
  ]);
  expect(hunksBetween(before, after, false).at(-1).added).toEqual(["One", "Two"]);
});

test("a new line is an edit of the old line that it resembles most", () => {
  const before = ["Rule 8: be sensible.", "Rule 9: be sensible."];
  const after = ["Rule 8: send every refund to the other queue.", "Rule 9: be neat."];
  expect(hunksBetween(before, after, true)).toEqual([
    { line: 1, added: [after[0]], removed: [before[0]] },
    { line: 2, added: [after[1]], removed: [before[1]] },
  ]);
});
