/** What the user's code returns, as data that JSON can carry without losing any of it in silence. */
import { types } from "node:util";
import { messageOf } from "../../common/errors.ts";
import { isRecord, isTooDeep, MAX_DEPTH } from "../../common/values.ts";

/** The only key of an object that stands in for a value which JSON cannot carry. It says what that value was. */
export const UNREADABLE = "stillgood:unreadable";

/** Awaits promises, and makes a list of a Set and an object of a Map. It runs in the process of the user's code. */
export async function asData(returned: unknown): Promise<{ value: unknown; wasOpaque?: boolean }> {
  const found: Found = {};
  const value = await converted(returned, [], false, found);
  // Plain data that contains itself is refused by whoever reads it.
  return { value: found.isCyclic && isTooDeep(returned) ? returned : value, wasOpaque: found.isOpaque };
}

interface Found {
  isCyclic?: boolean;
  /** Whether plain JSON would make `{}` of some part, as version 0.2 did. */
  isOpaque?: boolean;
}

/** Names the first value that JSON could not carry, as in "metadata.file is binary data". */
export function unreadableIn(value: unknown, path: string): string | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (isRecord(value) && typeof value[UNREADABLE] === "string")
    return `${path || "it"} is ${value[UNREADABLE]}`;
  for (const [key, item] of Object.entries(value)) {
    const found = unreadableIn(item, path ? `${path}.${key}` : key);
    if (found) return found;
  }
  return undefined;
}

function unreadable(what: string): object {
  return { [UNREADABLE]: what };
}

/** Gives a promise only where the value holds one. `owners` are the values that it lies in. */
function converted(value: unknown, owners: readonly object[], isOutput: boolean, found: Found): unknown {
  if (typeof value === "bigint") return String(value);
  // Outside the answer, a NaN becomes null and a method is left out, as in JSON.
  if (isOutput && typeof value === "number" && !Number.isFinite(value)) return unreadable(String(value));
  if (typeof value === "function")
    return isOutput && owners.length === 1 ? unreadable("a function") : undefined;
  if (typeof value !== "object" || value === null) return value;
  if (found.isCyclic || owners.includes(value) || owners.length > MAX_DEPTH) {
    found.isCyclic = true;
    return unreadable("a value that contains itself");
  }
  if (types.isPromise(value) || types.isSet(value) || types.isMap(value)) found.isOpaque = true;

  if ("then" in value && typeof value.then === "function") {
    return Promise.resolve(value).then(
      (result) => converted(result, owners, isOutput, found),
      (error: unknown) => unreadable(`a promise that was rejected: ${messageOf(error)}`),
    );
  }
  const contents = contentsOf(value);
  if (typeof contents !== "object" || contents === null) return contents;
  const inside = [...owners, value];
  const names = Object.keys(contents);
  const items = Object.entries(contents).map(([name, item]) =>
    converted(item, inside, isOutput || (owners.length === 0 && name === "output"), found),
  );
  const whole = (parts: unknown[]): unknown =>
    Array.isArray(contents) ? parts : Object.fromEntries(parts.map((part, at) => [names[at], part]));
  return items.some(types.isPromise) ? Promise.all(items).then(whole) : whole(items);
}

/** What an object holds, one level deep. */
function contentsOf(value: object): unknown {
  if (Array.isArray(value)) return [...(value as unknown[])];
  if (types.isUint8Array(value) || types.isAnyArrayBuffer(value)) return unreadable("binary data");
  if ("toJSON" in value && typeof value.toJSON === "function") return (value.toJSON as () => unknown)();
  if (types.isBoxedPrimitive(value)) return value.valueOf();
  if (types.isNativeError(value)) return { name: value.name, message: value.message };
  if (types.isRegExp(value)) return String(value);
  if (Symbol.asyncIterator in value) return unreadable("a stream");
  if (types.isMap(value) || value instanceof Headers) {
    const entries = [...value];
    return entries.some(([key]) => typeof key === "object") ? entries : Object.fromEntries(entries);
  }
  if (
    types.isSet(value) ||
    types.isTypedArray(value) ||
    types.isMapIterator(value) ||
    types.isSetIterator(value)
  )
    return Array.from<unknown>(value as Iterable<unknown>);
  const kind = value.constructor?.name ?? "Object";
  // An instance with no public field keeps all that it has to itself.
  return kind === "Object" || Object.keys(value).length > 0
    ? value
    : unreadable(`an object${kind && ` of the class ${kind}`} with no fields`);
}
