/** Playback for a provider, whose requests stillgood builds itself. */
import { hashOf } from "../../common/values.ts";
import type { Message } from "../../model/message.ts";
import { failure, type Reply } from "../../model/reply.ts";
import { DEFAULT_TIMEOUT_SECONDS, type Playback, timedOut } from "../target.ts";

/** All that goes into a request, without credentials. */
export interface Asked {
  url: string;
  headers: Record<string, string> | undefined;
  settings: unknown;
  messages: readonly Message[];
}

/** The ids of tool calls are left out, since they are new in every sample. The order of a schema's fields counts. */
export function hashOfAsked({ url, headers, settings, messages }: Asked): string {
  const said = messages.map(({ role, content, parts, toolCalls }) => [
    role,
    content,
    parts,
    toolCalls?.map((call) => [call.name, call.arguments]),
  ]);
  return hashOf([url, headers, JSON.stringify([settings, said])]);
}

/** The recorded reply as the provider gave it, before its tool calls were answered. */
export function playedReply(
  asked: Asked,
  { recorded, withDelays, seen }: Playback,
  seconds = DEFAULT_TIMEOUT_SECONDS,
): Reply {
  const requestHash = hashOfAsked(asked);
  seen.urls.push(asked.url);
  seen.sent.push(...asked.messages.map(({ role, content: text }) => ({ role, text })));
  seen.hasDeparted ||= requestHash !== recorded.requestHash;
  if (seen.hasDeparted) return failure("the request is not the recorded one");
  if (withDelays && (recorded.latencyMs ?? 0) > seconds * 1000)
    return { ...failure(timedOut(seconds)), requestHash };
  const toolCalls = recorded.toolCalls?.map(({ result: _result, ...call }) => call);
  return { ...recorded, toolCalls, message: toolCalls && { role: "assistant", content: recorded.output } };
}
