import * as z from "zod";
import { asText, isStructured } from "../../common/values.ts";
import { asJson } from "../../model/json-text.ts";
import { isSameNumber } from "../../model/numerals.ts";
import { plainText, undecorated } from "../../model/text.ts";
import {
  brief,
  checkType,
  itemsOf,
  listProblem,
  listSchema,
  type Observation,
  valueOrExpected,
  valueSchema,
} from "../check.ts";
import { observeJson, typedReference } from "../json-match.ts";

const LIST_AS_VALUE =
  'the whole list was expected, as JSON. If any one of its items is right, give the check any: "{{expected}}"';

export const equalsCheck = checkType(
  "equals",
  {
    value: valueSchema,
    any: listSchema.describe("Several acceptable answers."),
    ignoreCase: z.boolean().optional(),
    loose: z.boolean().optional().describe("Ignore markup, quotes and a full stop around the answer."),
  },
  ({ value, any, ignoreCase = true, loose = false, not }) => {
    const isEqual = (subject: unknown, wanted: unknown, isLoose: boolean): boolean => {
      const textOf = (one: unknown): string =>
        plainText(isLoose ? undecorated(asText(one)) : one, ignoreCase);
      return textOf(subject) === textOf(wanted) || isSameNumber(subject, wanted);
    };

    const observeOne = (subject: unknown, wanted: unknown, typed: () => unknown): Observation => {
      if (isStructured(wanted) || wanted === null) {
        const isOneOfThem = Array.isArray(wanted) && wanted.some((item) => isEqual(subject, item, loose));
        return isOneOfThem
          ? { status: "malformed", reason: LIST_AS_VALUE }
          : observeJson(subject, typed(), false);
      }
      const expected = `to equal ${brief(wanted)}`;
      if (isEqual(subject, wanted, loose)) return { holds: true, expected };
      // A cell's list of forbidden answers would otherwise pass every one of them.
      if (
        not &&
        Array.isArray(asJson(wanted)) &&
        itemsOf(wanted).some((item) => isEqual(subject, item, loose))
      )
        return { status: "malformed", reason: LIST_AS_VALUE };
      const asObject = isStructured(asJson(wanted)) ? observeJson(subject, typed(), false) : undefined;
      if (asObject && "holds" in asObject) return asObject;
      return { holds: false, expected, isOnlyDecorated: isEqual(subject, wanted, true) };
    };

    return {
      reference: any ?? valueOrExpected(value),
      isLoose: loose,
      problem: (reference) =>
        any === undefined
          ? undefined
          : value === undefined
            ? listProblem(reference)
            : "has both value and any. Keep one.",
      open:
        (_, check) =>
        ({ subject, reference, exchange }) => {
          if (any === undefined)
            return observeOne(subject, reference, () => typedReference(check.reference, exchange.item));
          const items = itemsOf(reference);
          const seen = items
            .map((item) => observeOne(subject, item, () => asJson(item)))
            .flatMap((one) => ("holds" in one ? [one] : []));
          return {
            holds: seen.some(({ holds }) => holds),
            expected: `to equal ${brief(items.map(asText).join(" or "))}`,
            isOnlyDecorated: seen.some(({ isOnlyDecorated }) => isOnlyDecorated),
          };
        },
    };
  },
);
