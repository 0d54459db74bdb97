import * as z from "zod";
import { isRecord } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import { asJson } from "../../model/json-text.ts";
import { CANNOT_FAIL, checkType, valueOrExpected, valueSchema } from "../check.ts";
import { observeJson, typedReference } from "../json-match.ts";

export const jsonEqualsCheck = checkType(
  "json-equals",
  { value: valueSchema, subset: z.boolean().optional() },
  ({ value, subset = false }) => ({
    reference: valueOrExpected(value),
    problem(reference) {
      const json = asJson(reference);
      if (typeof json === "string" && /^\s*[[{]/.test(json))
        return `compares with broken JSON: ${quote(json)}.`;
      const isVacuous = subset && isRecord(json) && Object.keys(json).length === 0;
      return isVacuous ? `asks for an empty subset, so it ${CANNOT_FAIL}. Name a field.` : undefined;
    },
    open:
      (_, check) =>
      ({ subject, exchange }) =>
        observeJson(subject, typedReference(check.reference, exchange.item), subset),
  }),
);
