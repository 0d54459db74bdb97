import { count } from "../common/numbers.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { nameOf } from "./figures.ts";
import { failureOf, gateFigures, headlineOf } from "./headline.ts";
import { escapeHtml } from "./html.ts";

/** JUnit XML with the gates as the tests. An inconclusive gate is an error, and so is a missing baseline. */
export function toJunit(comparison: Comparison): string {
  return junitFor([comparison]);
}

export function junitFor(comparisons: readonly Comparison[]): string {
  const suites = comparisons.map(testSuiteOf);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totalsOf(suites.flatMap(({ statuses }) => statuses))}>\n${suites.map(({ xml }) => xml).join("")}</testsuites>\n`;
}

function totalsOf(statuses: readonly string[]): string {
  const having = (status: string): number => count(statuses, (one) => one === status);
  return `tests="${statuses.length}" failures="${having("fail")}" errors="${having("inconclusive")}"`;
}

function testSuiteOf(comparison: Comparison): { xml: string; statuses: string[] } {
  const suite = escapeHtml(comparison.suite);
  const headline = headlineOf(comparison);
  const tests = comparison.gates.map((gate) => ({
    name: nameOf(gate).replaceAll("`", ""),
    status: gate.status,
    message: gate.status === "fail" ? failureOf(gate, comparison.run) : gateFigures(gate),
  }));
  if (!comparison.against)
    tests.push({ name: "baseline", status: "inconclusive", message: "there is no baseline" });

  const lines = tests.map(({ name, status, message }) => {
    const tag = status === "fail" ? "failure" : "error";
    const problem =
      status === "pass"
        ? ""
        : `<${tag} type="${status}" message="${escapeHtml(message)}">${escapeHtml(headline)}</${tag}>`;
    return `    <testcase classname="${suite}" name="${escapeHtml(name)}">${problem}</testcase>\n`;
  });
  const statuses = tests.map(({ status }) => status);
  return {
    xml: `  <testsuite name="${suite}" ${totalsOf(statuses)}>\n${lines.join("")}  </testsuite>\n`,
    statuses,
  };
}
