import * as z from "zod";
import { nonEmpty, settings } from "../common/schema.ts";
import { endsSoon, timeLimited } from "../common/time-limit.ts";
import { asText, hashOf, isStructured, valueAt } from "../common/values.ts";
import { jsonIn } from "./json-text.ts";
import { plainText, undecorated } from "./text.ts";

export const answerSchema = z.union(
  [
    settings({ regex: nonEmpty, flags: z.string().optional() }),
    settings({ json: nonEmpty }),
    settings({ module: nonEmpty }),
  ],
  "must be { regex }, { json } or { module }.",
);
export type AnswerConfig = z.output<typeof answerSchema>;

/** The part of an output that the suite calls the answer, or why there is none. */
export type Answer = { value: unknown } | string;

export function answerReader(
  answer: Exclude<AnswerConfig, { module: string }> | undefined,
): (output: string) => Answer {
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
    const search = (): RegExpExecArray | undefined => [...output.matchAll(pattern)].at(-1);
    const last = endsSoon(answer.regex, [output]) ? search() : inTime(search);
    // Each alternative of a pattern may have a group of its own.
    const value = last && (last.length > 1 ? last.slice(1).find((group) => group !== undefined) : last[0]);
    return value === undefined ? "the answer pattern is absent" : { value };
  };
}

/** An answer or an expected one as a label. A list of acceptable answers is several. */
export function labelsIn(value: unknown, isLoose: boolean): string[] {
  return [value].flat().map((one) => plainText(isLoose ? undecorated(asText(one)) : one, true));
}

export function isPositive(value: unknown, positive: string | undefined, isLoose = false): boolean {
  return positive !== undefined && labelsIn(value, isLoose).includes(labelsIn(positive, isLoose)[0]!);
}

/** Stands for a label or an answer where texts are not kept. Undefined for a list or an object. */
export function labelHash(value: unknown, isLoose = false): string | undefined {
  return value === undefined || isStructured(value)
    ? undefined
    : hashOf(labelsIn(value, isLoose)[0]).slice(0, 8);
}
