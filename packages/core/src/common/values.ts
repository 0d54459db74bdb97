import { hash } from "node:crypto";
import { Attachment } from "./attachment.ts";
import { Spelled, spelled } from "./spelled.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof Spelled) &&
    !(value instanceof Attachment)
  );
}

/** A list or an object, as opposed to one value. */
export function isStructured(value: unknown): boolean {
  return Array.isArray(value) || isRecord(value);
}

/** Text as it is, a number as it was typed, and anything else as JSON. */
export function asText(value: unknown): string {
  if (typeof value === "string") return value;
  return value instanceof Spelled ? value.text : value instanceof Attachment ? value.marker : toJson(value);
}

/** JSON with each number as it was typed. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, hasSpelling(value) ? keepSpelling : undefined) ?? "";
}

export function hasSpelling(value: unknown): boolean {
  return (
    value instanceof Spelled ||
    (typeof value === "object" && value !== null && Object.values(value).some(hasSpelling))
  );
}

/** Reads the value from its parent, because a replacer is given only what `toJSON` returned. */
function keepSpelling(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  return original instanceof Spelled ? JSON.rawJSON(original.json) : value;
}

/** A deep copy of plain data, in which each spelled value is an ordinary one. `except` names keys to leave alone. */
export function plainValue(value: unknown, except: readonly string[] = []): unknown {
  if (value instanceof Spelled || value instanceof Attachment) return value.plain;
  if (Array.isArray(value)) return value.map((item) => plainValue(item, except));
  // A suite that is defined in code may hold any object.
  if (!isRecord(value) || value.constructor?.name !== "Object") return value;
  return mapValues(value, (item, key) => (except.includes(key) ? item : plainValue(item, except)));
}

/** Deeper values would overflow the stack of whatever walks them, JSON.stringify included. */
export const MAX_DEPTH = 500;

/** A value that contains itself is too deep as well. */
export function isTooDeep(value: unknown, room = MAX_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1));
}

/** The parsed value, or undefined where the text is not JSON or is nested too deeply. */
export function tryJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    return text.length > 2 * MAX_DEPTH && isTooDeep(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** Like `tryJson`, but a number for which `isKept` holds keeps its spelling. By default, one too long for JavaScript. */
export function exactJson(text: string, isKept = /\d{16}/): unknown {
  const value = tryJson(text);
  if (value === undefined || !isKept.test(text)) return value;
  return JSON.parse(text, (_, item: unknown, { source = "" }) =>
    typeof item === "number" && isKept.test(source) ? spelled(source, item) : item,
  );
}

/** For JSON that a person wrote, where `2.0` may well be a version. */
export function jsonAsTyped(text: string): unknown {
  return exactJson(text, /\d\.\d|\d[eE][-+]?\d|\d{16}/);
}

/**
 * Follows a path such as `choices.0.text` or `choices[0].text`. The path `$` is the value itself. `[-1]` is a list's last
 * item, and `[*]` gives a list of what the rest of the path finds in each item.
 */
export function valueAt(root: unknown, path: string): unknown {
  let keys = keysByPath.get(path);
  if (!keys) {
    keys = path.replace(/^\$/, "").split(/[.[\]]/);
    if (keysByPath.size < MOST_PATHS) keysByPath.set(path, keys);
  }
  return valueUnder(root, keys);
}

/** The same few paths are read in every event of a stream, so each is split once. */
const keysByPath = new Map<string, string[]>();
const MOST_PATHS = 1000;

function valueUnder(root: unknown, keys: readonly string[]): unknown {
  let value = root;
  for (const [index, key] of keys.entries()) {
    if (key === "") continue;
    if (typeof value !== "object" || value === null) return undefined;
    if (Object.hasOwn(value, key)) value = (value as Record<string, unknown>)[key];
    else if (!Array.isArray(value)) return undefined;
    else if (key === "*") return valuesInEach(value, keys.slice(index + 1));
    else value = /^-[1-9]\d*$/.test(key) ? value.at(Number(key)) : undefined;
  }
  return value;
}

/** Undefined where there are items and none has the path, so that a misspelt path is not taken for an empty list. */
function valuesInEach(items: readonly unknown[], keys: readonly string[]): unknown[] | undefined {
  const found = items.map((item) => valueUnder(item, keys)).filter((value) => value !== undefined);
  if (found.length === 0 && items.length > 0) return undefined;
  return keys.includes("*") ? found.flat() : found;
}

/** A copy of a JSON value with every string passed through `change`. */
export function mapStrings(value: unknown, change: (text: string) => unknown): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  return isRecord(value) ? mapValues(value, (item) => mapStrings(item, change)) : value;
}

export function stringsIn(value: unknown): string[] {
  const texts: string[] = [];
  mapStrings(value, (text) => texts.push(text));
  return texts;
}

/** Like `mapStrings`, for the keys too. */
export function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change)]),
  );
}

export function mapValues<T, U>(
  record: Readonly<Record<string, T>>,
  change: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

export function append<K, T>(groups: Map<K, T[]>, key: K, item: T): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** A hash of a JSON value that does not depend on the order of its keys. */
export function hashOf(value: unknown): string {
  return hash("sha256", canonical(value)).slice(0, 16);
}

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  if (!isRecord(value) || "toJSON" in value) return JSON.stringify(value) ?? "null";
  const keys = Object.keys(value).filter(
    (key) => value[key] !== undefined && typeof value[key] !== "function",
  );
  return `{${keys
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`)
    .join()}}`;
}

/** For patterns that are shown to users or hashed in baselines. `RegExp.escape` writes `Hi there` as `\x48i\x20there`. */
export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** A pattern for any of these phrases as whole words. The longest is tried first. */
export function wholePhrases(phrases: readonly string[], flags = ""): RegExp {
  const patterns = phrases.toSorted((a, b) => b.length - a.length).map((phrase) => RegExp.escape(phrase));
  return new RegExp(`(?<![\\p{L}\\p{N}_])(?:${patterns.join("|")})(?![\\p{L}\\p{N}_])`, `u${flags}`);
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** At most so many items, taken at even steps through the list. */
export function spreadOver<T>(items: readonly T[], most: number): T[] {
  const size = Math.min(most, items.length);
  return Array.from({ length: size }, (_, index) => items[Math.floor((index * items.length) / size)]!);
}
