import { hash } from "node:crypto";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Text as it is, and anything else as JSON. */
export function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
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

/** Follows a path such as `choices.0.text` or `choices[0].text`. The path `$` is the value itself. */
export function valueAt(root: unknown, path: string): unknown {
  let value = root;
  for (const key of path.replace(/^\$/, "").split(/[.[\]]/)) {
    if (key === "") continue;
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}

/** A copy of a JSON value with every string passed through `change`. */
export function mapStrings(value: unknown, change: (text: string) => unknown): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  return isRecord(value) ? mapValues(value, (item) => mapStrings(item, change)) : value;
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

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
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

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** A pattern for any of these phrases as whole words. The longest is tried first. */
export function wholePhrases(phrases: readonly string[], flags = ""): RegExp {
  const patterns = phrases.toSorted((a, b) => b.length - a.length).map(escapeRegex);
  return new RegExp(`(?<![\\p{L}\\p{N}_])(?:${patterns.join("|")})(?![\\p{L}\\p{N}_])`, `u${flags}`);
}
