import * as z from "zod";
import { nonEmpty } from "../../common/schema.ts";
import { asText, isRecord } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import { asJson } from "../../model/json-text.ts";
import type { ToolCall } from "../../model/message.ts";
import { brief, checkType } from "../check.ts";
import { differencesFrom, typedReference } from "../json-match.ts";

export const toolCallCheck = checkType(
  "tool-call",
  { name: nonEmpty, arguments: z.union([z.record(z.string(), z.unknown()), nonEmpty]).optional() },
  (config) => ({
    looksAt: "toolCalls",
    reference: { name: config.name, arguments: config.arguments },
    problem(reference) {
      const wanted = asJson((reference as ToolCall).arguments ?? {});
      return isRecord(wanted)
        ? undefined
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
        const [nearest] = calls
          .map((call) => differencesFrom(wanted, call.arguments, true))
          .sort((a, b) => a.length - b.length);
        const reason = nearest?.length ? `${name} was called, but ${nearest.join("; ")}` : undefined;
        return { holds: nearest?.length === 0, expected: `a call of ${brief(reference)}`, reason };
      },
  }),
);
