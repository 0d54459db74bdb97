import { isRecord } from "../../common/values.ts";
import { inOneStep } from "../../model/reply.ts";
import { ending } from "../finish.ts";
import type { Attempt } from "../http/failures.ts";
import type { Adapter, Call } from "./adapter.ts";

/** The reply in the parsed body of an API's response. Undefined where the body is an error, or no reply of that API. */
export function readApiReply(
  adapter: Adapter,
  json: unknown,
  call: Pick<Call, "params"> = { params: {} },
): Attempt | undefined {
  const found = isRecord(json) && !json.error ? adapter.read(json, call) : undefined;
  if (!found) return undefined;
  const { native, ...read } = found;
  const reply: Attempt = Object.assign(
    read,
    read.finish ? { finish: read.finish } : ending(read.finishReason),
  );
  if (reply.toolCalls) {
    // Ids differ in every reply, so checks and stored replies go without them.
    reply.message = { role: "assistant", content: reply.output, toolCalls: reply.toolCalls, native };
    reply.toolCalls = reply.toolCalls.map(({ name, arguments: given }) => ({ name, arguments: given }));
    reply.toolSteps = inOneStep(reply.toolCalls);
  }
  return reply;
}
