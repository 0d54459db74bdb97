import { isRecord, tryJson } from "../common/values.ts";
import { jsonIn } from "../model/answer.ts";
import { brief, type Observation } from "./check.ts";

export const NOT_JSON: Observation = { status: "malformed", reason: "the reply is not valid JSON" };

export function observeJson(subject: unknown, reference: unknown, isSubset: boolean): Observation {
  const value = typeof subject === "string" && typeof reference !== "string" ? jsonIn(subject) : subject;
  if (value === undefined) return NOT_JSON;
  return {
    holds: matchesJson(value, reference, isSubset),
    expected: `to ${isSubset ? "include" : "equal"} ${brief(reference)}`,
  };
}

export function matchesJson(value: unknown, wanted: unknown, isSubset: boolean): boolean {
  if (Array.isArray(wanted)) {
    const isSameLength = Array.isArray(value) && value.length === wanted.length;
    return isSameLength && wanted.every((item, index) => matchesJson(value[index], item, isSubset));
  }
  if (isRecord(wanted)) {
    const keys = Object.keys(wanted);
    const fits = isRecord(value) && (isSubset || Object.keys(value).length === keys.length);
    return fits && keys.every((key) => matchesJson(value[key], wanted[key], isSubset));
  }
  if (value === undefined) return false;
  // A spreadsheet's cell is text even where it means a number or a boolean.
  return (
    value === wanted || (typeof wanted === "string" && typeof value !== "string" && value === tryJson(wanted))
  );
}
