import * as z from "zod";
import { nonEmpty, settings } from "../common/schema.ts";
import { timeLimited } from "../common/time-limit.ts";
import { asText, hashOf, tryJson, valueAt } from "../common/values.ts";

/** JSON from a model: strictly first, and only then from inside a code fence. Nothing is repaired. */
export function jsonIn(text: string): unknown {
  const strict = tryJson(text);
  if (strict !== undefined) return strict;
  const pieces = text.split("```");
  return pieces.length === 3 ? tryJson(pieces[1]?.replace(/^json/i, "") ?? "") : undefined;
}

export const answerSchema = z.union(
  [settings({ regex: nonEmpty, flags: z.string().optional() }), settings({ json: nonEmpty })],
  "must be { regex } or { json }.",
);
export type AnswerConfig = z.output<typeof answerSchema>;

/** The part of an output that the suite calls the answer, or why there is none. */
export function answerReader(
  answer: AnswerConfig | undefined,
): (output: string) => { value: unknown } | string {
  if (!answer) return (value) => ({ value });
  if ("json" in answer) {
    return (output) => {
      const json = jsonIn(output);
      if (json === undefined) return "the reply is not valid JSON";
      const value = valueAt(json, answer.json);
      return value === undefined ? `the reply's JSON has no ${answer.json}` : { value };
    };
  }
  const pattern = new RegExp(answer.regex, `${answer.flags?.replace("g", "") ?? ""}g`);
  const inTime = timeLimited("the answer pattern");
  return (output) => {
    const last = inTime(() => [...output.matchAll(pattern)].at(-1));
    return last ? { value: last[1] ?? last[0] } : "the answer pattern is absent";
  };
}

/** Trimmed, and with one spelling for each accented letter and line end. */
export function plainText(value: unknown, ignoreCase: boolean): string {
  const text = asText(value).trim().normalize().replaceAll("\r\n", "\n");
  return ignoreCase ? text.toLowerCase() : text;
}

export function isPositive(label: unknown, positive: string | undefined): boolean {
  return positive !== undefined && plainText(label, true) === plainText(positive, true);
}

/** A list or an object may come from a spreadsheet's cell, as JSON text. */
export function asJson(value: unknown): unknown {
  return typeof value === "string" && /^\s*[[{]/.test(value) ? (tryJson(value) ?? value) : value;
}

/** A plain number, with commas allowed only between thousands. */
export function numberIn(value: unknown): number | undefined {
  const text = asText(value).trim().replace("−", "-");
  const isNumber = /^[-+]?(\d{1,3}(,\d{3})+|\d+|(?=\.\d))(\.\d*)?(e[-+]?\d+)?$/i.test(text);
  return isNumber ? Number(text.replaceAll(",", "")) : undefined;
}

/** Stands for a label or an answer where texts are not kept. Undefined for a list or an object. */
export function labelHash(value: unknown): string | undefined {
  return value === undefined || typeof value === "object"
    ? undefined
    : hashOf(plainText(value, true)).slice(0, 8);
}
