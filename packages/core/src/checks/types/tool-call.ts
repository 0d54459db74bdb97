import * as z from "zod";
import { nonEmpty } from "../../common/schema.ts";
import { asJson } from "../../model/answer.ts";
import type { ToolCall } from "../../model/message.ts";
import { brief, checkType } from "../check.ts";
import { matchesJson } from "../json-match.ts";

export const toolCallCheck = checkType(
  "tool-call",
  { name: nonEmpty, arguments: z.union([z.record(z.string(), z.unknown()), nonEmpty]).optional() },
  (config) => ({
    looksAt: "toolCalls",
    reference: { name: config.name, arguments: config.arguments },
    open:
      () =>
      ({ subject, reference }) => {
        const { name, arguments: given = {} } = reference as ToolCall;
        const calls = Array.isArray(subject) ? (subject as ToolCall[]) : [];
        const holds = calls.some(
          (call) => call.name === name && matchesJson(call.arguments, asJson(given), true),
        );
        return { holds, expected: `a call of ${brief(reference)}` };
      },
  }),
);
