/** JSON against the JSON that is expected. Types count. */
import {
  asText,
  isRecord,
  isStructured,
  jsonAsTyped,
  mapStrings,
  mapValues,
  plainValue,
  toJson,
  unique,
} from "../common/values.ts";
import { plural } from "../common/words.ts";
import { type CaseData, caseVariables } from "../model/case.ts";
import { asJson, jsonIn } from "../model/json-text.ts";
import { isNumber, isSameNumber } from "../model/numerals.ts";
import { fillValue } from "../model/template.ts";
import { brief, type Observation } from "./check.ts";

export const NOT_JSON: Observation = { status: "malformed", reason: "the reply is not valid JSON" };
const MOST_DIFFERENCES = 3;

/** A spreadsheet's cell, whose text may stand for a number, a boolean, a list or an object. */
class Cell {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  toJSON(): string {
    return this.text;
  }
}

/** A check's reference, in which the values that had no way to state their type are marked so. */
export function typedReference(template: unknown, item: CaseData): unknown {
  const marked = mapValues(caseVariables(item), (value, name) =>
    typeof value === "string" && item.untyped?.includes(name) ? new Cell(value) : value,
  );
  const filled = (text: string): unknown => {
    const value = fillValue(text, marked);
    return value instanceof Cell ? value : fillValue(text, caseVariables(item));
  };
  const reference = mapStrings(template, filled);
  return asJson(
    reference instanceof Cell && isStructured(asJson(reference.text)) ? reference.text : reference,
  );
}

export function observeJson(subject: unknown, wanted: unknown, isSubset: boolean): Observation {
  const isText = typeof wanted === "string" || wanted instanceof Cell;
  const parsed = typeof subject === "string" ? jsonIn(subject) : subject;
  // Where one text is expected, the answer may be that text, with or without JSON's quotes.
  const readings = isText ? [parsed, subject] : [parsed];
  if (readings.every((value) => value === undefined)) return NOT_JSON;
  const differences = readings.map((value) => differencesFrom(wanted, value, isSubset));
  const holds = differences.some((found) => found.length === 0);
  return {
    holds,
    expected: `to ${isSubset ? "include" : "equal"} ${brief(wanted)}`,
    reason: holds ? undefined : differences.at(-1)!.join("; "),
  };
}

/** The first few places where a value differs, each as `with: expected Ana, got Anna`. */
export function differencesFrom(
  wanted: unknown,
  value: unknown,
  isSubset: boolean,
  matches?: (wanted: unknown, actual: unknown) => boolean | undefined,
): string[] {
  const found: string[] = [];
  const note = (path: readonly (string | number)[], what: string): unknown =>
    found.push(path.length > 0 ? `${path.join(".")}: ${what}` : what);
  const walk = (given: unknown, actual: unknown, path: readonly (string | number)[]): void => {
    if (found.length >= MOST_DIFFERENCES) return;
    const expected = given instanceof Cell ? readingOf(given, actual) : given;
    const isMatch = matches?.(expected, actual);
    if (isMatch !== undefined) {
      if (!isMatch)
        note(
          path,
          `expected a match of ${brief(expected)}, got ${actual === undefined ? "nothing" : brief(actual)}`,
        );
    } else if (Array.isArray(expected) && Array.isArray(actual)) {
      if (expected.length !== actual.length)
        note(path, `expected ${plural(expected.length, "item")}, got ${actual.length}`);
      else expected.forEach((item, index) => walk(item, actual[index], [...path, index]));
    } else if (isRecord(expected) && isRecord(actual)) {
      const [want, have] = [expected, actual].map(
        (record) => new Map(Object.entries(record).map(([key, item]) => [key.normalize(), item])),
      );
      for (const key of unique([...want!.keys(), ...(isSubset ? [] : have!.keys())]))
        walk(want!.get(key), have!.get(key), [...path, key]);
    } else if (!isSameValue(expected, actual)) {
      // With their quotes where only the type differs.
      const shownAs = (one: unknown): string =>
        one === undefined ? "nothing" : asText(expected) === asText(actual) ? toJson(one) : brief(one);
      note(path, `expected ${shownAs(expected)}, got ${shownAs(actual)}`);
    }
  };
  walk(wanted, value, []);
  return found;
}

function readingOf({ text }: Cell, actual: unknown): unknown {
  if (typeof actual === "string" || actual === undefined) return text;
  if (isSameNumber(actual, text) && !/^0\d/.test(text)) return actual;
  const parsed = jsonAsTyped(/^(true|false|null)$/i.test(text) ? text.toLowerCase() : text);
  return parsed === undefined ? text : parsed;
}

function isSameValue(expected: unknown, actual: unknown): boolean {
  if (isNumber(expected) && isNumber(actual)) return isSameNumber(actual, expected);
  // A tool's arguments keep a number that is too long for JavaScript as text, and so does this.
  const [a, b] = [plainValue(expected), plainValue(actual)];
  return typeof a === "string" && typeof actual === "string"
    ? a.normalize() === actual.normalize()
    : a === b && typeof b !== "string";
}
