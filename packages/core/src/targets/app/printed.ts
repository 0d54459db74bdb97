/** A reply that a program printed, perhaps among lines of its own logging. */
import { exactJson, isRecord, mapValues, tryJson } from "../../common/values.ts";
import { failure, type Reply } from "../../model/reply.ts";
import { readAppReply } from "./reply.ts";
import { UNREADABLE } from "./values.ts";

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"`;
const NOT_A_NUMBER = new RegExp(String.raw`${STRING}|(NaN|-?Infinity)`, "g");
const BRACE = new RegExp(`${STRING}|[{}]`, "g");
const OBJECT_OR_FENCE = /^(?:\{(?=\s*["'])|```)/gm;
const REPLY_KEYS = /^(output|finish_?reason|stop_reason|model|usage|tool_?calls|metadata|errors?)$/i;
/** Each object that never closes is read to the end of the text, so only so many are tried. */
const MOST_UNCLOSED = 20;

interface Printed {
  text: string;
  /** Undefined where it is not JSON. */
  value: unknown;
}

/** Reads text, or the one JSON object with `output` that stands in it. */
export function readPrintedReply(printed: string): Reply {
  return replyObjectIn(printed) ?? readAppReply(printed);
}

/** Undefined where the text holds no object with `output`, and so is the answer itself. */
export function replyObjectIn(printed: string): Reply | undefined {
  if (!printed.includes("output")) return undefined;
  const objects = objectsIn(printed);
  const withOutput = objects.filter(({ value }) => isRecord(value) && "output" in value);
  // A structured log may have a field of that name too, beside others that no reply has.
  const likeliest = withOutput.filter(({ value }) =>
    Object.keys(value!).every((key) => REPLY_KEYS.test(key)),
  );
  const [only, ...others] = likeliest.length > 0 ? likeliest : withOutput;
  if (others.some(({ text }) => text !== only!.text))
    return failure("the target printed several objects with `output`. Send its logs to standard error");
  if (only) {
    const reply = readAppReply(withNanMarked(only));
    const isPlain = printed.trimEnd().endsWith(only.text) && tryJson(only.text) !== undefined;
    return isPlain ? reply : { ...reply, misreading: "lost" };
  }
  const broken = objects.find(({ text, value }) => value === undefined && /["']output["']\s*:/.test(text));
  return (
    broken &&
    failure(
      `the target printed an object with \`output\` that is not JSON. In Python, print json.dumps(reply): ${broken.text}`,
    )
  );
}

/** The last JSON object with one of these keys that a program printed. */
export function printedObject(printed: string, keys: readonly string[]): unknown {
  return objectsIn(printed).findLast(({ value }) => isRecord(value) && keys.some((key) => key in value))
    ?.value;
}

/** JSON as Python writes it too, with `NaN` and `Infinity`. They become null, or what `replacement` gives. */
export function lenientJson(text: string, replacement = (_word: string): unknown => null): unknown {
  const replace = (whole: string, word?: string): string =>
    word ? JSON.stringify(replacement(word)) : whole;
  const strict = exactJson(text);
  return strict === undefined && /^\s*[[{]/.test(text)
    ? exactJson(text.replace(NOT_A_NUMBER, replace))
    : strict;
}

/** In the answer itself, null must not pass for what the program meant. */
function withNanMarked({ text, value }: Printed): unknown {
  if (!/NaN|Infinity/.test(text)) return value;
  const marked = lenientJson(text, (word) => ({ [UNREADABLE]: word })) as Record<string, unknown>;
  return mapValues(value as Record<string, unknown>, (item, key) => (key === "output" ? marked[key] : item));
}

/** The objects that start a line. One inside a code fence is a part of the answer. */
function objectsIn(printed: string): Printed[] {
  const text = printed.trim();
  const whole = text.startsWith("{") ? exactJson(text) : undefined;
  if (whole !== undefined) return [{ text, value: whole }];

  const objects: Printed[] = [];
  let [isInFence, readUpTo, unclosed] = [false, 0, 0];
  for (const { 0: start, index } of text.matchAll(OBJECT_OR_FENCE)) {
    if (start === "```") isInFence = !isInFence;
    if (start === "```" || isInFence || index < readUpTo) continue;
    const end = unclosed < MOST_UNCLOSED ? endOfObject(text, index) : undefined;
    if (end === undefined) unclosed++;
    const object = text.slice(index, end ?? index + 200);
    const value = lenientJson(object);
    if (value !== undefined) readUpTo = index + object.length;
    objects.push({ text: object, value });
  }
  return objects;
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(BRACE)) {
    if (token === "{") depth++;
    else if (token === "}" && --depth === 0) return start + index + 1;
  }
  return undefined;
}
