/** The lines of Ollama's own API, for both chat and generate. */
import { valueAt } from "../../common/values.ts";
import { inOneStep, type Reply } from "../../model/reply.ts";
import { readAppReply } from "../app/reply.ts";
import { recordsAt, type StreamEvent, textAt } from "./events.ts";
import { joinedSteps, type Protocol, splitAfter } from "./protocol.ts";

const isLine = ({ data }: StreamEvent): boolean =>
  typeof valueAt(data, "done") === "boolean" &&
  textAt(data, "model") !== "" &&
  typeof (valueAt(data, "message.content") ?? valueAt(data, "response")) === "string";
const isLast = ({ data }: StreamEvent): boolean => valueAt(data, "done") === true;

export const ollamaStream: Protocol = {
  recognises: isLine,
  ownPaths: /^(message\.(content|tool_calls)|response|done_reason|model)$/,
  read: (events) => joinedSteps(splitAfter(events, isLast, isLine).map(replyOf)),
};

function replyOf(lines: readonly StreamEvent[]): Reply | undefined {
  const last = lines.find(isLast)?.data;
  if (!last) return undefined;
  const toolCalls = lines.flatMap(({ data }) => recordsAt(data, "message.tool_calls"));
  const reply = readAppReply({
    output: lines.map(({ data }) => textAt(data, "message.content") + textAt(data, "response")).join(""),
    finishReason: valueAt(last, "done_reason"),
    model: valueAt(last, "model"),
    usage: { prompt_eval_count: valueAt(last, "prompt_eval_count"), eval_count: valueAt(last, "eval_count") },
    toolCalls,
  });
  return { ...reply, toolSteps: inOneStep(toolCalls) };
}
