/** The events of Bedrock's ConverseStream. */
import { isRecord, valueAt } from "../../common/values.ts";
import { bedrock } from "../providers/bedrock.ts";
import { type StreamEvent, textAt, valuesAt } from "./events.ts";
import { type Protocol, readModelCalls, splitAfter } from "./protocol.ts";

const isStart = ({ name }: StreamEvent): boolean => name === "messageStart";

export const bedrockStream: Protocol = {
  recognises: (event) => isStart(event) && textAt(event.data, "role") === "assistant",
  bodyOf,
  ownPaths: /^(delta\.text|stopReason|usage)$/,
  read: (events) => readModelCalls(bedrock, splitAfter(events, isStart, isStart).map(bodyOf)),
};

function bodyOf(events: readonly StreamEvent[]): unknown {
  const blocks = Map.groupBy(events, ({ data }) => valueAt(data, "contentBlockIndex"));
  const content = [...blocks.values()].map((pieces) => {
    const [call] = valuesAt(pieces, "start.toolUse").filter(isRecord);
    const joined = (path: string): string => pieces.map(({ data }) => textAt(data, path)).join("");
    return call
      ? { toolUse: { ...call, input: joined("delta.toolUse.input") } }
      : { text: joined("delta.text") };
  });
  const [stopReason, usage] = ["stopReason", "usage"].map((path) => valuesAt(events, path).at(-1));
  return { stopReason, usage, output: { message: { content } } };
}
