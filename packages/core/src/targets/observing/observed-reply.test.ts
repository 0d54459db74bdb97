import { describe, expect, test } from "@jest/globals";
import { chat } from "../../../../../test/support/servers.ts";
import { STREAMS } from "../../../../../test/support/streams.ts";
import { failure } from "../../model/reply.ts";
import { readAppReply } from "../app/reply.ts";
import { withObservations } from "./observed-reply.ts";

const base64 = (body) =>
  (Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body))).toString("base64");
const ASKED = { model: "m", messages: [{ role: "user", content: "Hello" }] };

function call({ status = 200, headers = {}, body }, request = ASKED, path = "/v1/chat/completions") {
  const response = { status, headers, body: base64(body) };
  return {
    url: `http://model.test${path}`,
    request: { headers: {}, body: base64(request) },
    response,
    ending: "complete",
  };
}

/** The calls follow one another. */
function observed(returned, calls) {
  const captured = calls.map((one, at) => ({ startMs: 10 * at, durationMs: 5, ...one }));
  return returned instanceof Error
    ? withObservations(failure(returned.message), { error: returned.message, captured }, {})
    : withObservations(readAppReply(returned), { value: returned, captured }, {});
}

const LONG = "Refunds take five working days, unless the card has";
const said = (text, finish, tokens = 5) =>
  call(chat(text, { finish, usage: { completion_tokens: tokens, total_tokens: 0 } }));
const failed = (status, code) => call({ status, body: { error: { message: "no", code } } });
const unanswered = (ending, more) => ({ ...said(""), response: undefined, ending, ...more });

test.each([
  ["a cut-off text that is the reply", LONG, [said(LONG, "length")], "truncated"],
  [
    "one that the app has marked up",
    { output: { html: `<p>${LONG}</p>` } },
    [said(`${LONG}\n`, "length")],
    "truncated",
  ],
  ["one before a guard", LONG, [said(LONG, "length"), said("Refunds", "stop")], "truncated"],
  [
    "one that the app could not parse",
    new Error("Unexpected end of JSON"),
    [said('{"a', "length")],
    "truncated",
  ],
  ["one with no text", "", [said("", "length")], "truncated"],
  [
    "one that the app continued",
    `${LONG} expired.`,
    [said(LONG, "length"), said(" expired.", "stop")],
    "complete",
  ],
  [
    "one that the app asked for again",
    `${LONG} expired.`,
    [said(LONG, "length"), said(`${LONG} expired.`)],
    "complete",
  ],
  ["one that the app did not use", "Please ask an agent.", [said(LONG, "length")], "complete"],
  [
    "a guard before the answer",
    "It is safe to eat.",
    [said("safe", "length", 2), said("It is safe to eat.")],
    "complete",
  ],
  ["a guard that repeats the answer", "yes", [said("yes"), said("yes", "length", 2)], "complete"],
  ["a label of one token", "A", [said("A", "length", 1)], "complete"],
  ["the app's own stop reason", { output: LONG, finishReason: "stop" }, [said(LONG, "length")], "complete"],
  ["a blocked text", LONG, [said(LONG, "content_filter")], "refused"],
  ["a blocked request that the app threw on", new Error("400"), [failed(400, "content_filter")], "refused"],
  ["a stop reason that is new to us", LONG, [said(LONG, "all_done")], "complete"],
  ["an outage behind an apology", "Sorry, try later", [said("plan"), failed(500)], "transport"],
  ["a refused connection", "Sorry", [unanswered("failed", { error: "ECONNREFUSED" })], "transport"],
  ["the app's own timeout", "Sorry", [unanswered("abandoned", { error: "aborted" })], "transport"],
  ["a call in the background", "yes", [said("yes"), unanswered("abandoned")], "complete"],
  ["an outage that a retry got past", "yes", [failed(429), said("yes")], "complete"],
  [
    "a failure at another service with a like path",
    "yes",
    [call({ status: 500, body: {} }, { to: "me" }, "/v1/messages")],
    "complete",
  ],
])("%s", (_, returned, calls, finish) => {
  expect(observed(returned, calls).finish).toBe(finish);
});

describe("tool calls", () => {
  const APIS = {
    openai: ["/v1/chat/completions", "messages", [{ role: "tool", tool_call_id: "a", content: "ok" }]],
    "openai-responses": [
      "/v1/responses",
      "input",
      [{ type: "function_call_output", call_id: "c0", output: "ok" }],
    ],
    anthropic: [
      "/v1/messages",
      "messages",
      [{ role: "user", content: [{ type: "tool_result", tool_use_id: "a", content: "ok" }] }],
    ],
    gemini: [
      "/v1beta/models/m:streamGenerateContent",
      "contents",
      [{ role: "user", parts: [{ functionResponse: { name: "forecast", response: {} } }] }],
    ],
    bedrock: [
      "/model/m/converse-stream",
      "messages",
      [{ role: "user", content: [{ toolResult: { toolUseId: "forecast", content: [] } }] }],
    ],
  };

  test.each(Object.entries(APIS))(
    "of %s count once a later request carries the result",
    (name, [path, key, answer]) => {
      const { headers, frames, error } = STREAMS[name];
      const asking = (messages, pieces = frames) =>
        call({ headers, body: Buffer.concat(pieces) }, { model: "m", [key]: messages }, path);
      expect(observed("done", [asking([])]).toolCalls).toBeUndefined();
      expect(observed("done", [asking([]), asking([]), asking(answer)]).toolCalls).toEqual([
        { name: "forecast", arguments: { city: "Tromsø" } },
      ]);
      expect(
        observed({ output: "done", toolCalls: [] }, [asking([]), asking(answer)]).toolCalls,
      ).toBeUndefined();
      for (const pieces of [frames.slice(0, 3), [...frames.slice(0, 3), error]])
        expect(observed("Snø", [asking([], pieces)]).finish).toBe("transport");
    },
  );
});

test("chains that differ only in the provider's ids, or in the order of keys, are stored alike", () => {
  const chain = (id, first) => {
    const { body } = chat(null, { finish: "tool_calls" });
    const message = Object.assign(body.choices[0].message, {
      tool_calls: [{ id, function: { name: "f", arguments: "{}" } }],
    });
    const messages = [...ASKED.messages, message, { role: "tool", tool_call_id: id, content: "ok" }];
    const calls = [
      call({ body: { ...body, id: `chatcmpl-${id}`, created: id.length } }, first),
      call(chat("yes"), { model: "m", messages }),
    ];
    return observed("yes", calls).modelCalls;
  };
  expect(chain("call_first", ASKED)).toEqual(chain("call_another", { messages: ASKED.messages, model: "m" }));
  expect(chain("call_first", { ...ASKED, seed: 1 })[0].hash).not.toBe(chain("call_first", ASKED)[0].hash);
});

test("a credential in a request's address, settings or tools is not stored", () => {
  const request = {
    ...ASKED,
    user: "SECRET",
    mcp_servers: [{ url: "https://SECRET.test", authorization_token: "SECRET" }],
    data_sources: [{ parameters: { authentication: { key: "SECRET" } } }],
    tools: [
      {
        type: "mcp",
        server_url: "https://x.test/SECRET",
        headers: { "X-Auth": "SECRET" },
        authorization: "SECRET",
      },
    ],
  };
  const { modelCalls } = observed("yes", [call(chat("yes"), request, "/v1/chat/completions?key=SECRET")]);
  expect(modelCalls).toHaveLength(1);
  expect(JSON.stringify(modelCalls)).not.toContain("SECRET");
});
