import * as z from "zod";
import { nonEmpty } from "../../common/schema.ts";
import { asText, isStructured } from "../../common/values.ts";
import type { ToolCall } from "../../model/message.ts";
import { stepsOf } from "../../model/reply.ts";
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
      ({ subject, reference, exchange: { reply } }) => {
        const wanted = itemsOf(reference).map(asText);
        const calls = Array.isArray(subject) ? (subject as ToolCall[]) : [];
        const steps = namesByStep(calls, calls === reply.toolCalls ? stepsOf(reply) : []);
        // A step counts once, since none of its calls waited for another's result.
        const found = steps.reduce((next, names) => next + Number(names.includes(wanted[next]!)), 0);
        const made = steps.map((names) => (names.length > 1 ? `${names.join(" and ")} at once` : names[0]));
        const missing = `${wanted[found]} was not called${found > 0 ? ` after ${wanted[found - 1]}` : ""}; the calls were: ${brief(made.join(", ") || "none")}`;
        return {
          holds: found === wanted.length,
          expected: `the calls ${brief(wanted.join(", "))}, in that order`,
          reason: found < wanted.length ? missing : undefined,
        };
      },
  }),
);

function namesByStep(calls: readonly ToolCall[], steps: readonly number[]): string[][] {
  return [...Map.groupBy(calls, (_, at) => steps[at] ?? at)]
    .sort(([a], [b]) => a - b)
    .map(([, made]) => made.map(({ name }) => name));
}
