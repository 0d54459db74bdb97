import { expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { isAffectedBy } from "../changes/relevance.ts";
import { watchProblem } from "./watch.ts";

const folder = project({ "app/(chat)/src/a.js": "", "evals/cases.csv": "", "lib/b.js": "" });
const suiteIn = (home, watch) => ({
  watch,
  files: ["cases.csv"],
  tracked: {},
  programs: { all: [], app: [] },
  target: { identity: { provider: "openai" } },
  directory: folder.path(home),
});

test.each([
  ["app/(chat)", "src/**", "app/(chat)/src/a.js", true],
  ["app/(chat)", "src", "app/(chat)/cases.csv", true],
  ["app/(chat)", "src/**", "src/a.js", false],
  ["evals", "../app/(chat)/**", "app/(chat)/src/.hidden", true],
  ["evals", "../lib/*.js", "lib/b.js", true],
  ["evals", "lib/**", "lib/b.js", true],
  ["evals", "**", "lib/b.js", false],
  ["evals", "../**/*.js", "evals/x.js", true],
  ["", "lib/** !lib/*.md", "lib/a.md", false],
  ["", "lib/** !lib/*.md", "README.md", false],
  ["", "./lib/", "lib/b.js", true],
  ["", "lib/**", "README.md", false],
])("a suite in '%s' that watches %s, when %s changes", (home, pattern, changed, isAffected) => {
  expect(isAffectedBy(suiteIn(home, pattern.split(" ")), folder.directory, [changed])).toBe(isAffected);
});

test("a pattern that finds no file is named", () => {
  expect(watchProblem(suiteIn("evals", ["../lib", "lib/**", "scr/**"]), folder.directory)).toMatch(
    "No file matches `scr/**` under",
  );
});
