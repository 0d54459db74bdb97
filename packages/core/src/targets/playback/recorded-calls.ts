/** From a stored call to the response that an app is played. */
import { isRecord } from "../../common/values.ts";
import { type ModelCall, settingLines, SETTINGS_ROLE } from "../../model/model-call.ts";
import type { Reply } from "../../model/reply.ts";
import type { CodeResult } from "../code/user-code.ts";
import type { Playback } from "../target.ts";
import type { PlaybackInput, PlayedCall } from "./player.ts";
import { STREAM_WRITERS } from "./write-streams.ts";

const JSON_TYPE = { "content-type": "application/json" };
/** A stored response leaves these out, since they differ in every reply, and some SDKs insist on them. */
const DROPPED_FIELDS: Record<string, object> = { chat: { created: 0 }, responses: { created_at: 0 } };

/**
 * Not where the response is missing: the connection broke, the app hung up, or its text could not be committed. Nor for
 * Bedrock, whose SDK speaks HTTP/2.
 */
export function isPlayable({ api, status = 0, response }: ModelCall): boolean {
  return Object.hasOwn(STREAM_WRITERS, api) && (status >= 400 || isRecord(response));
}

export function playbackInput({ recorded, withDelays }: Playback): PlaybackInput {
  return { playback: recorded.modelCalls?.map((call) => playedCall(call, withDelays)) };
}

export function noteSeen(
  { seen }: Playback,
  { captured = [], hasDeparted, isUnplayable }: CodeResult,
  { modelCalls = [] }: Reply,
): void {
  seen.hasDeparted ||= hasDeparted === true;
  seen.isUnplayable ||= isUnplayable;
  seen.urls.push(...captured.map(({ url }) => url));
  for (const call of modelCalls)
    seen.sent.push({ role: SETTINGS_ROLE, text: settingLines(call).join("\n") }, ...(call.request ?? []));
}

function playedCall(call: ModelCall, withDelay: boolean): PlayedCall {
  const { api, hash, status = 200, response, error: message, latencyMs = 0 } = call;
  const common = { hash, status, delayMs: withDelay ? latencyMs : 0 };
  if (!isRecord(response)) {
    const headers = { ...JSON_TYPE, "retry-after-ms": "1" };
    return { ...common, headers, chunks: [JSON.stringify({ error: { message } })] };
  }
  const body = { ...DROPPED_FIELDS[api], ...response };
  return call.isStreamed
    ? { ...common, headers: { "content-type": "text/event-stream" }, chunks: STREAM_WRITERS[api]!(body) }
    : { ...common, headers: JSON_TYPE, chunks: [JSON.stringify(body)] };
}
