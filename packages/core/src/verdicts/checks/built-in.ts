/** The checks that are pure functions of a reply. */
import { distance } from "fastest-levenshtein";
import { exceeds } from "../../common/numbers.ts";
import { asText, escapeRegex, isRecord, mapStrings, tryJson, wholePhrases } from "../../common/values.ts";
import { clip } from "../../common/words.ts";
import { type Check, type CheckOf, referenceTemplate } from "../../suite/checks.ts";
import { fillValue, type Variables } from "../../suite/template.ts";
import type { ToolCall } from "../../targets/target.ts";
import { jsonIn, plainText } from "../answer.ts";

/** What a check saw, before `not` and the threshold are applied. */
export type Observation =
  | { holds: boolean; score?: number; reason?: string }
  | { score: number; holds?: undefined; reason?: string }
  | { status: "malformed" | "unjudged"; reason: string };

export type BuiltInCheck = Exclude<Check, { type: "custom" | "rubric" | "refusal" | "json-schema" }>;

/** Edit distance takes time in proportion to the product of the two lengths. */
const MAX_SIMILARITY_LENGTH = 100_000;
/** Thai to Myanmar, Khmer, Japanese and Chinese, and Korean, whose particles join the word. */
const WRITTEN_WITHOUT_SPACES = /[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7af]/;
export const NOT_JSON: Observation = { status: "malformed", reason: "the reply is not valid JSON" };

/** What a check compares a case's replies with. */
export function referenceOf(check: Check, variables: Variables): unknown {
  return fillValue(referenceTemplate(check), variables, check.type === "regex" ? escapeRegex : undefined);
}

export function observe(check: BuiltInCheck, subject: unknown, reference: unknown): Observation {
  const wanted = clip(asText(reference), 200);
  switch (check.type) {
    case "equals": {
      if (typeof reference === "object") return jsonEquals(subject, reference, false);
      const { ignoreCase = true } = check;
      const isSameNumber = typeof subject === "number" && subject === numberIn(reference);
      const holds = isSameNumber || plainText(subject, ignoreCase) === plainText(reference, ignoreCase);
      return { holds, reason: `to equal ${wanted}` };
    }
    case "contains":
      return contains(check, subject, needlesOf(check, reference));
    case "regex":
      return {
        holds: new RegExp(asText(reference), check.flags).test(asText(subject)),
        reason: `to match ${wanted}`,
      };
    case "json-equals":
      return jsonEquals(subject, asJson(reference), check.subset ?? false);
    case "number": {
      const found = numberIn(subject);
      if (found === undefined) return { status: "malformed", reason: "the answer is not a number" };
      const { tolerance = 0 } = check;
      const gap = Math.abs(found - (numberIn(reference) ?? NaN));
      return { holds: !exceeds(gap, tolerance), reason: `to be within ${tolerance} of ${wanted}` };
    }
    case "length": {
      const { min = 0, max = Infinity, unit = "characters" } = check;
      const pieces = unit === "words" ? /\S+/g : /./gsu;
      const length = Array.isArray(subject)
        ? subject.length
        : (asText(subject).trim().match(pieces)?.length ?? 0);
      return {
        holds: length >= min && length <= max,
        reason: `a length of ${min} to ${max}; it is ${length}`,
      };
    }
    case "similarity": {
      const [a, b] = [plainText(subject, true), plainText(reference, true)];
      const longest = Math.max(a.length, b.length, 1);
      if (longest <= MAX_SIMILARITY_LENGTH) return { score: 1 - distance(a, b) / longest };
      return { status: "unjudged", reason: `similarity takes at most ${MAX_SIMILARITY_LENGTH} characters` };
    }
    case "tool-call": {
      const { name, arguments: given = {} } = reference as ToolCall;
      const calls = Array.isArray(subject) ? (subject as ToolCall[]) : [];
      const holds = calls.some((call) => call.name === name && matches(call.arguments, asJson(given), true));
      return { holds, reason: `a call of ${wanted}` };
    }
  }
}

/** A list for `any` and `all` may come from a spreadsheet's cell, as a JSON array. */
export function needlesOf(check: CheckOf<"contains">, reference: unknown): string[] {
  const list = check.any || check.all ? asJson(reference) : reference;
  return (Array.isArray(list) ? list : [reference]).map(asText);
}

function contains(check: CheckOf<"contains">, subject: unknown, needles: string[]): Observation {
  const { ignoreCase = false } = check;
  const fold = (text: string): string => (ignoreCase ? text.normalize().toLowerCase() : text.normalize());
  // Each text inside a JSON value is searched as it is too, since JSON escapes quotes and line breaks.
  const texts = [asText(subject)];
  if (typeof subject === "object") mapStrings(subject, (text) => texts.push(text));
  // In a list, only whole words count: doc-1 is not among [doc-10].
  const isList = Array.isArray(subject) && check.on !== "transcript";
  const has = (needle: string): boolean => {
    const whole = isList && !WRITTEN_WITHOUT_SPACES.test(needle) ? wholePhrases([fold(needle)]) : undefined;
    return texts.some((text) => whole?.test(fold(text)) ?? fold(text).includes(fold(needle)));
  };
  const holds = check.any ? needles.some(has) : needles.every(has);
  return { holds, reason: `to contain ${clip(needles.join(check.any ? " or " : " and "), 200)}` };
}

function jsonEquals(subject: unknown, reference: unknown, isSubset: boolean): Observation {
  const value = typeof subject === "string" && typeof reference !== "string" ? jsonIn(subject) : subject;
  if (value === undefined) return NOT_JSON;
  const reason = `to ${isSubset ? "include" : "equal"} ${clip(asText(reference), 200)}`;
  return { holds: matches(value, reference, isSubset), reason };
}

function matches(value: unknown, wanted: unknown, isSubset: boolean): boolean {
  if (Array.isArray(wanted)) {
    const isSameLength = Array.isArray(value) && value.length === wanted.length;
    return isSameLength && wanted.every((item, index) => matches(value[index], item, isSubset));
  }
  if (isRecord(wanted)) {
    const keys = Object.keys(wanted);
    const fits = isRecord(value) && (isSubset || Object.keys(value).length === keys.length);
    return fits && keys.every((key) => matches(value[key], wanted[key], isSubset));
  }
  if (value === undefined) return false;
  // A spreadsheet's cell is text even where it means a number or a boolean.
  return (
    value === wanted || (typeof wanted === "string" && typeof value !== "string" && value === tryJson(wanted))
  );
}

export function asJson(value: unknown): unknown {
  return typeof value === "string" && /^\s*[[{]/.test(value) ? (tryJson(value) ?? value) : value;
}

/** A plain number, with commas allowed only between thousands. */
export function numberIn(value: unknown): number | undefined {
  const text = asText(value).trim().replace("−", "-");
  const isNumber = /^[-+]?(\d{1,3}(,\d{3})+|\d+|(?=\.\d))(\.\d*)?(e[-+]?\d+)?$/i.test(text);
  return isNumber ? Number(text.replaceAll(",", "")) : undefined;
}
