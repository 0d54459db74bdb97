import * as z from "zod";
import { messageOf } from "../../common/errors.ts";
import { count } from "../../common/numbers.ts";
import { nonEmpty, settings } from "../../common/schema.ts";
import { timeLimited } from "../../common/time-limit.ts";
import { asText, isRecord, isStructured } from "../../common/values.ts";
import { plural, quote } from "../../common/words.ts";
import { asJson } from "../../model/json-text.ts";
import type { ToolCall } from "../../model/message.ts";
import { brief, CANNOT_FAIL, checkType } from "../check.ts";
import { differencesFrom, typedReference } from "../json-match.ts";
import { namesJsonKey, searchedTexts } from "../searched-texts.ts";

const times = z.int().nonnegative();

export const toolCallCheck = checkType(
  "tool-call",
  {
    name: nonEmpty,
    arguments: z
      .union([z.record(z.string(), z.unknown()), nonEmpty])
      .optional()
      .describe("Each is a value, or { regex }."),
    count: z
      .union(
        [times, settings({ min: times.optional(), max: times.optional() })],
        "must be a number, or { min, max }.",
      )
      .optional(),
  },
  (config) => ({
    looksAt: "toolCalls",
    reference: { name: config.name, arguments: config.arguments },
    forbids: (reference) =>
      (rangeOf(config.count)[0] === 0) !== Boolean(config.not) ? [reference as ToolCall] : [],
    problem(reference) {
      const wanted = asJson((reference as ToolCall).arguments ?? {});
      const [min, max] = rangeOf(config.count);
      if ((min === 0 && max === Infinity) || min > max)
        return `${CANNOT_FAIL}. Give its count a min above 0 or a max, the min no larger.`;
      return isRecord(wanted)
        ? patternProblemIn(wanted)
        : `needs an object as \`arguments\`, and has ${quote(asText(wanted))}.`;
    },
    open:
      () =>
      ({ subject, reference, exchange }) => {
        const { name } = reference as ToolCall;
        const wanted = typedReference(config.arguments ?? {}, exchange.item);
        const calls = (Array.isArray(subject) ? (subject as ToolCall[]) : []).filter(
          (call) => call.name === name,
        );
        const differences = calls
          .map((call) =>
            differencesFrom(wanted, isRecord(call.arguments) ? call.arguments : {}, true, matches),
          )
          .sort((a, b) => a.length - b.length);
        const found = count(differences, ({ length }) => length === 0);
        const [min, max] = rangeOf(config.count);
        const holds = found >= min && found <= max;
        const range = min === max ? min : found < min ? `at least ${min}` : `at most ${max}`;
        const nearMiss =
          found === 0 && differences[0] && `${name} was called, but ${differences[0].join("; ")}`;
        const reason = holds
          ? undefined
          : nearMiss ||
            (config.count === undefined
              ? undefined
              : `${name} was called ${plural(found, "time")}, and not ${range}`);
        return { holds, expected: `a call of ${brief(reference)}`, reason };
      },
  }),
);

function rangeOf(given: number | { min?: number; max?: number } = { min: 1 }): [min: number, max: number] {
  return typeof given === "number" ? [given, given] : [given.min ?? 0, given.max ?? Infinity];
}

const inTime = timeLimited("an argument's pattern");

function patternIn(value: unknown): RegExp | undefined {
  const isPattern =
    isRecord(value) &&
    typeof value.regex === "string" &&
    Object.keys(value).every((key) => key === "regex" || key === "flags");
  return isPattern ? new RegExp(asText(value.regex), asText(value.flags)) : undefined;
}

/** Undefined where what is wanted is no pattern. An argument that is itself such an object is compared as one. */
function matches(wanted: unknown, actual: unknown): boolean | undefined {
  const pattern = isRecord(actual) ? undefined : patternIn(wanted);
  if (!pattern) return undefined;
  const texts =
    Array.isArray(actual) && !namesJsonKey(pattern.source)
      ? searchedTexts(actual).map(({ text }) => text)
      : [asText(actual)];
  return actual !== undefined && inTime(() => texts.some((text) => text.search(pattern) >= 0));
}

function patternProblemIn(value: unknown): string | undefined {
  try {
    return patternIn(value) || !isStructured(value)
      ? undefined
      : Object.values(value as object)
          .map(patternProblemIn)
          .find(Boolean);
  } catch (error) {
    return `has an argument's pattern that is not JavaScript's: ${messageOf(error)}.`;
  }
}
