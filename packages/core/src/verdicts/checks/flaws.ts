import { messageOf } from "../../common/errors.ts";
import { asText, isRecord } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import type { Check } from "../../suite/checks.ts";
import type { Variables } from "../../suite/template.ts";
import { asJson, needlesOf, numberIn, referenceOf } from "./built-in.ts";

const CANNOT_FAIL = "gives every reply the same result";
const UNLIKE_TEXTS = ["a", "Zz 9", "7", "{}\n!", "猫"];

/** Why a check could not tell this case's good replies from its bad ones, if it could not. */
export function flawOf(check: Check, variables: Variables): string | undefined {
  if (check.type === "equals") return undefined;
  const reference = referenceOf(check, variables);
  const isEmpty = asText(reference).trim() === "";
  switch (check.type) {
    case "contains": {
      if ([check.value, check.any, check.all].filter((given) => given !== undefined).length > 1) {
        return "has more than one of value, any and all. Keep one.";
      }
      const needles = needlesOf(check, reference);
      const isVacuous = needles.length === 0 || needles.some((needle) => needle.trim() === "");
      return isVacuous ? `looks for empty text, so it ${CANNOT_FAIL}. Give it a value.` : undefined;
    }
    case "regex":
      try {
        const source = asText(reference);
        const matchesAll = UNLIKE_TEXTS.every((text) => new RegExp(source, check.flags).test(text));
        const isVacuous = matchesAll && new RegExp(source, check.flags).test("x".repeat(10_000));
        return isVacuous && !source.includes("(?!") && !source.includes("[^")
          ? `matches any text, so it ${CANNOT_FAIL}. Narrow its pattern.`
          : undefined;
      } catch (error) {
        return `is not a JavaScript pattern: ${messageOf(error)}.`;
      }
    case "json-equals": {
      const json = asJson(reference);
      if (typeof json === "string" && /^\s*[[{]/.test(json))
        return `compares with broken JSON: ${quote(json)}.`;
      const isVacuous = check.subset && isRecord(json) && Object.keys(json).length === 0;
      return isVacuous ? `asks for an empty subset, so it ${CANNOT_FAIL}. Name a field.` : undefined;
    }
    case "number":
      return numberIn(reference) === undefined
        ? `compares with ${quote(asText(reference))}. Write a number such as 1234.5.`
        : undefined;
    case "length":
      return (!check.min && check.max === undefined) || (check.min ?? 0) > (check.max ?? Infinity)
        ? `${CANNOT_FAIL}. Give it a min or a max, the min no larger.`
        : undefined;
    case "similarity":
      return isEmpty ? "compares with empty text. Give it a value." : undefined;
    case "rubric":
      return check.rubricText?.trim() ? undefined : "has an empty rubric. Say what a good reply is.";
    case "json-schema":
    case "tool-call":
    case "refusal":
    case "custom":
      return undefined;
  }
}
