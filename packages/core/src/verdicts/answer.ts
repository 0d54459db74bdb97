import { asText, tryJson, valueAt } from "../common/values.ts";
import type { SuiteConfig } from "../suite/suite-schema.ts";

/** JSON from a model: strictly first, and only then from inside a code fence. Nothing is repaired. */
export function jsonIn(text: string): unknown {
  const strict = tryJson(text);
  if (strict !== undefined) return strict;
  const pieces = text.split("```");
  return pieces.length === 3 ? tryJson(pieces[1]?.replace(/^json/i, "") ?? "") : undefined;
}

/** The part of an output that the suite calls the answer, or why there is none. */
export function answerReader(answer: SuiteConfig["answer"]): (output: string) => { value: unknown } | string {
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
  return (output) => {
    const last = [...output.matchAll(pattern)].at(-1);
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
