import { expect, test } from "@jest/globals";
import { endsSoon } from "./time-limit.ts";

test.each([
  ["billing|sales", 10_000, true],
  ["Label: (\\w+)", 500, true],
  ["Label: (\\w+)", 100_000, false],
  ["^(\\w+\\s?)+$", 30, false],
  ["(a|a)*b", 30, false],
  ["(a|a){30}b", 30, false],
  ["a*a*a*a*a*a*b", 100, false],
  [`${"a?".repeat(30)}${"a".repeat(30)}`, 30, false],
  [`${"(a|a)".repeat(30)}b`, 30, false],
])("a search for %s in %d characters is sure to end soon: %s", (pattern, length, isSure) => {
  expect(endsSoon(pattern, ["a".repeat(length)])).toBe(isSure);
});
