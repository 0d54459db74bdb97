/** The events of Anthropic's Messages API. */
import { isRecord, valueAt } from "../../common/values.ts";
import { anthropic } from "../providers/anthropic.ts";
import { type StreamEvent, textAt, typeOf, valuesAt } from "./events.ts";
import { type Protocol, readModelCalls, splitAfter } from "./protocol.ts";

const isStart = (event: StreamEvent): boolean =>
  typeOf(event) === "message_start" && valueAt(event.data, "message.stop_reason") !== undefined;

export const anthropicStream: Protocol = {
  recognises: isStart,
  bodyOf,
  ownPaths: /^(delta\.(text|stop_reason)|(message\.)?usage|message\.model)$/,
  read: (events) => readModelCalls(anthropic, splitAfter(events, isStart, isStart).map(bodyOf)),
};

function bodyOf(events: readonly StreamEvent[]): unknown {
  const reason = valuesAt(events, "delta.stop_reason").at(-1);
  if (reason === undefined) return undefined;
  const blocks = Map.groupBy(
    events.filter((event) => typeOf(event).startsWith("content_block_")),
    ({ data }) => valueAt(data, "index"),
  );
  const content = [...blocks.values()].map((pieces) => {
    const [start] = valuesAt(pieces, "content_block").filter(isRecord);
    const joined = (path: string): string => pieces.map(({ data }) => textAt(data, path)).join("");
    return {
      type: "text",
      ...start,
      text: textAt(start, "text") + joined("delta.text"),
      thinking: joined("delta.thinking") || start?.thinking,
      signature: joined("delta.signature") || start?.signature,
      input: joined("delta.partial_json") || start?.input,
    };
  });
  // The first event counts the input. Later ones give running totals, and null for what has not changed.
  const counts = [...valuesAt(events, "message.usage"), ...valuesAt(events, "usage")]
    .filter(isRecord)
    .flatMap((usage) => Object.entries(usage).filter(([, value]) => value !== null));
  const [model] = valuesAt(events, "message.model");
  return { model, stop_reason: reason, content, usage: Object.fromEntries(counts) };
}
