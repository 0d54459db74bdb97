import * as z from "zod";
import { nonEmpty } from "../../common/schema.ts";
import { asText, isStructured } from "../../common/values.ts";
import type { ToolCall } from "../../model/message.ts";
import { brief, checkType, itemsOf, listProblem, valueOrExpected } from "../check.ts";

export const toolOrderCheck = checkType(
  "tool-order",
  { value: z.union([z.array(nonEmpty), nonEmpty], "must be a list of tools' names.").optional() },
  ({ value, not }) => ({
    looksAt: "toolCalls",
    reference: valueOrExpected(value),
    forbids: not ? (reference) => itemsOf(reference).map((name) => ({ name: asText(name) })) : undefined,
    problem: (reference) =>
      listProblem(reference) ??
      (itemsOf(reference).some(isStructured)
        ? "needs the tools' names alone, as in [search, book]."
        : undefined),
    open:
      () =>
      ({ subject, reference }) => {
        const wanted = itemsOf(reference).map(asText);
        const made = (Array.isArray(subject) ? (subject as ToolCall[]) : []).map(({ name }) => name);
        const found = made.reduce((next, name) => next + Number(name === wanted[next]), 0);
        const missing = `${wanted[found]} was not called${found > 0 ? ` after ${wanted[found - 1]}` : ""}; the calls were: ${brief(made.join(", ") || "none")}`;
        return {
          holds: found === wanted.length,
          expected: `the calls ${brief(wanted.join(", "))}, in that order`,
          reason: found < wanted.length ? missing : undefined,
        };
      },
  }),
);
