/** From the exchanges that were captured for one reply to the calls that are stored with it. */
import { isRecord, mapStrings, tryJson } from "../../common/values.ts";
import { callId, type ToolCall } from "../../model/message.ts";
import { type ModelCall, variableMark } from "../../model/model-call.ts";
import type { CapturedCall } from "./captured-call.ts";
import { modelApiOf } from "./model-api.ts";
import { bytesOf, type ReadResponse, readResponse } from "./read-response.ts";
import { type ReadRequest, readRequest } from "./request-parts.ts";
import { answerHeadersOf, requestHash } from "./request-hash.ts";

/** A call, with what is needed to fill the reply and is not stored. */
export interface ObservedCall {
  stored: ModelCall;
  reply: ReadResponse["reply"];
  toolCalls: ToolCall[];
  results: ReadRequest["results"];
  startMs: number;
  endMs: number;
}

const ID_FIELD = /^(id|call_id|toolUseId)$/;
/** Shorter values turn up by chance in a system prompt. Shorter ids would be mistaken for other values. */
const LEAST_LENGTH = { variable: 12, variableInUserMessage: 3, id: 6 };

export function readCalls(
  captured: readonly CapturedCall[],
  vars: Readonly<Record<string, unknown>>,
): ObservedCall[] {
  const calls: ObservedCall[] = [];
  // A provider makes up new ids for every reply. Numbered in order, equal chains of calls are equal.
  const ids = new Map<string, string>();
  const renumbered = (value: unknown): unknown =>
    ids.size === 0 ? value : mapStrings(value, (text) => ids.get(text) ?? text);
  let previous: ReadRequest["parts"] = [];

  for (const one of captured) {
    const api = modelApiOf("POST", one.url);
    const body = tryJson(bytesOf(one.request).toString());
    const url = URL.parse(one.url);
    if (!api || !url || !isRecord(body)) continue;
    const headers = answerHeadersOf(one.request.headers);
    const model = body.model ?? modelIn(url.pathname);
    const request = readRequest({ ...body, ...headers, model });
    if (!request) continue;
    const hash = requestHash(url, headers, renumbered(body));

    const { reply, toolCalls = [], body: response, isStreamed } = readResponse(api, one);
    for (const [at, id] of idsIn(response).entries()) if (!ids.has(id)) ids.set(id, callId(calls.length, at));
    const said = new Set(calls.map((call) => call.reply?.output.trim()));
    const parts = request.parts.map(({ role, text }) =>
      said.has(text.trim()) && role === "assistant"
        ? { role: "model", text }
        : { role, text: withMarks(text, role, vars) },
    );
    const firstNew = parts.findIndex(
      ({ role, text }, at) => role !== previous[at]?.role || text !== previous[at].text,
    );
    const repeated = firstNew < 0 ? parts.length : firstNew;
    previous = parts;

    calls.push({
      stored: {
        api,
        hash,
        headersHash: one.headersHash,
        settings: request.settings,
        request: parts.slice(repeated),
        repeatedParts: repeated || undefined,
        status: one.response?.status,
        isStreamed,
        response: renumbered(response),
        finish: reply?.finish,
        finishReason: reply?.finishReason,
        error: reply?.error,
        model: reply?.model || (response && typeof model === "string" ? model : undefined),
        usage: reply?.usage,
        latencyMs: Math.round(one.durationMs),
      },
      reply,
      toolCalls,
      results: request.results,
      startMs: one.startMs,
      endMs: one.startMs + one.durationMs,
    });
  }
  return calls;
}

/** Gemini, Bedrock and Azure name the model in the address. */
function modelIn(path: string): string | undefined {
  const [, name] =
    /\/(?:models?|deployments)\/(.+?)(?::\w+|\/converse(?:-stream)?|\/chat\/completions)$/.exec(path) ?? [];
  return name && new URLSearchParams(`name=${name}`).get("name")!;
}

/** It does not look into a tool's arguments, where an `id` is the app's own. */
function idsIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]: [string, unknown]) => {
    if (typeof item === "string") return ID_FIELD.test(key) && item.length >= LEAST_LENGTH.id ? item : [];
    return key === "input" || key === "args" ? [] : idsIn(item);
  });
}

/** Puts the name of each of the case's variables in place of its value, the longest first. */
function withMarks(text: string, role: string, vars: Readonly<Record<string, unknown>>): string {
  if (!["system", "developer", "user"].includes(role)) return text;
  const least = role === "user" ? LEAST_LENGTH.variableInUserMessage : LEAST_LENGTH.variable;
  const values = Object.entries(vars)
    .flatMap(([name, value]) =>
      typeof value === "string" && value.trim().length >= least ? { name, value: value.trim() } : [],
    )
    .sort((a, b) => b.value.length - a.value.length);
  for (const { name, value } of values) {
    text = text.replaceAll(value, (found, at: number, whole: string) => {
      const isInWord = /[\w‹›]/.test((whole[at - 1] ?? "") + (whole[at + found.length] ?? ""));
      return isInWord ? found : variableMark(name);
    });
  }
  return text;
}
