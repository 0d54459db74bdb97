/** promptfoo's assertions as checks: for `__expected` columns, and for converting its configuration. */
import { parse as parseCsv } from "csv-parse/sync";
import { asText, escapeRegex } from "../common/values.ts";
import * as z from "zod";

export const assertionSchema = z.looseObject({
  type: z.string(),
  value: z.unknown().optional(),
  threshold: z.number().optional(),
});
export type Assertion = z.output<typeof assertionSchema>;

type Convert = (assertion: Assertion) => Record<string, unknown>;

/** In a cell, an item that holds a comma stands in quotes. */
const listOf = (value: unknown): unknown[] =>
  Array.isArray(value)
    ? value
    : parseCsv(asText(value), { trim: true, relax_quotes: true, relax_column_count: true }).flat();

const CONVERSIONS: Record<string, Convert> = {
  equals: ({ value }) => ({ type: "equals", value, ignoreCase: false }),
  contains: ({ value }) => ({ type: "contains", value }),
  icontains: ({ value }) => ({ type: "contains", value, ignoreCase: true }),
  "contains-any": ({ value }) => ({ type: "contains", any: listOf(value) }),
  "contains-all": ({ value }) => ({ type: "contains", all: listOf(value) }),
  "icontains-any": ({ value }) => ({ type: "contains", any: listOf(value), ignoreCase: true }),
  "icontains-all": ({ value }) => ({ type: "contains", all: listOf(value), ignoreCase: true }),
  "starts-with": ({ value }) => ({ type: "regex", value: `^${escapeRegex(asText(value))}` }),
  regex: ({ value }) => ({ type: "regex", value }),
  "is-json": ({ value }) => ({ type: "json-schema", schema: value || undefined }),
  "is-refusal": () => ({ type: "refusal" }),
  "llm-rubric": ({ value, threshold }) => ({
    type: "rubric",
    judge: "grader",
    rubric: { text: asText(value) },
    threshold: threshold || undefined,
  }),
};

/** Types that a cell may name and that have no check here. Read as plain text, they would fail every reply. */
const OTHER_TYPES =
  /^(javascript|python|fn|eval|grade|similar|levenshtein|factuality|classifier|webhook|cost|latency|perplexity|moderation|bleu|rouge-n|answer-relevance|(context|model-graded|contains|is)-[a-z-]+)$/;

/** The check that does the same as an assertion, if there is one. */
export function checkFromAssertion(assertion: Assertion): Record<string, unknown> | undefined {
  const type = assertion.type.replace(/^not-/, "");
  const check = Object.hasOwn(CONVERSIONS, type) ? CONVERSIONS[type]?.(assertion) : undefined;
  return check && type !== assertion.type ? { ...check, not: true } : check;
}

export function isAssertionColumn(name: string): boolean {
  return /^__expected\d*$/.test(name);
}

/** A cell of an `__expected` column: `type: value` names an assertion, and a bare value means equals. */
export function assertionInCell(cell: string): Assertion {
  const [, type = "", threshold, value] =
    /^([a-z-]+)(?:\(([\d.]+)\))?(?::\s*(.*))?$/s.exec(cell.trim()) ?? [];
  const positive = type.replace(/^not-/, "");
  const isType = Object.hasOwn(CONVERSIONS, positive) || OTHER_TYPES.test(positive);
  if (!isType || (value === undefined && !positive.includes("-"))) return { type: "equals", value: cell };
  return { type, value, threshold: threshold === undefined ? undefined : Number(threshold) };
}
