/** JUnit XML with the gates as the tests. An inconclusive gate is an error, and so is a missing baseline. */
import { count } from "../common/numbers.ts";
import { quoteList } from "../common/words.ts";
import type { Comparison } from "../comparison/comparison.ts";
import type { GateResult } from "../gate/result.ts";
import { nameOf, suiteName } from "./figures.ts";
import { failureOf, gateFigures, headlineOf } from "./headline.ts";
import { escapeHtml } from "./html.ts";

interface Test {
  name: string;
  status: GateResult["status"];
  message: string;
  details?: string[];
}

export function toJunit(comparison: Comparison): string {
  return junitFor([comparison]);
}

/** `errors` are for the suites that could not be run. */
export function junitFor(
  comparisons: readonly Comparison[],
  errors: readonly { suite: string; message: string }[] = [],
): string {
  const suites = withUniqueNames([
    ...comparisons.map((comparison) => ({ name: comparison.suite, tests: testsOf(comparison) })),
    ...errors.map(({ suite, message }) => ({
      name: suite,
      tests: [{ name: "check", status: "inconclusive", message } as const],
    })),
  ]);
  const body = suites.map(({ name, tests }) => {
    const cases = withUniqueNames<Test>(tests).map((test) => `    ${testCaseOf(name, test)}\n`);
    return `  <testsuite name="${escapeHtml(name)}" ${totalsOf(tests)}>\n${cases.join("")}  </testsuite>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totalsOf(suites.flatMap(({ tests }) => tests))}>\n${body.join("")}</testsuites>\n`;
}

function testsOf(comparison: Comparison): Test[] {
  const { suite, gates, run, moved, blockers, against } = comparison;
  const headline = headlineOf(comparison);
  const tests = gates.map((gate): Test => {
    const name = nameOf(gate).replaceAll("`", "");
    if (gate.status !== "fail")
      return { name, status: gate.status, message: gateFigures(gate), details: [headline, ...blockers] };
    const worse = moved
      .filter(({ change, family }) => change < 0 && (gate.family ?? family) === family)
      .map(({ id }) => id);
    const details = worse.length > 0 ? [`Cases that got worse: ${quoteList(worse, 20)}`] : [];
    return { name, status: "fail", message: `${suiteName(suite)} ${failureOf(gate, run)}`, details };
  });
  if (against) return tests;
  return [
    ...tests,
    { name: "baseline", status: "inconclusive", message: "there is no baseline", details: [headline] },
  ];
}

/** GitLab shows only the element's text, and other reporters lead with its `message`, so both hold the cause. */
function testCaseOf(suite: string, { name, status, message, details = [] }: Test): string {
  const tag = status === "fail" ? "failure" : "error";
  const text = escapeHtml([message, ...details].join("\n"));
  const problem =
    status === "pass" ? "" : `<${tag} type="${status}" message="${escapeHtml(message)}">${text}</${tag}>`;
  return `<testcase classname="${escapeHtml(suite)}" time="0" name="${escapeHtml(name)}">${problem}</testcase>`;
}

/** Some reporters show NaN where there is no `time`. */
function totalsOf(tests: readonly Test[]): string {
  const having = (status: string): number => count(tests, (test) => test.status === status);
  return `tests="${tests.length}" failures="${having("fail")}" errors="${having("inconclusive")}" time="0"`;
}

/** Of several tests with one name, GitLab keeps only one. */
function withUniqueNames<T extends { name: string }>(items: readonly T[]): T[] {
  return items.map((item, index) => {
    const earlier = count(items.slice(0, index), ({ name }) => name === item.name);
    return earlier > 0 ? { ...item, name: `${item.name} (${earlier + 1})` } : item;
  });
}
