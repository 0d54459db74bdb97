/** Streams a whole response again, as each API would. Texts come in pieces, so that a fault in joining them shows. */
import { asText, isRecord, valueAt } from "../../common/values.ts";
import { recordsAt, textAt } from "../streams/events.ts";

type Fields = Record<string, unknown>;

/** By API: the server-sent events for the body of a response. */
export const STREAM_WRITERS: Record<string, (body: Fields) => string[]> = {
  chat: (body) => [...chatChunks(body).map(plainEvent), "data: [DONE]\n\n"],
  responses: (body) =>
    responsesEvents(body).map((event, at) => namedEvent({ ...event, sequence_number: at })),
  anthropic: (body) => anthropicEvents(body).map(namedEvent),
  gemini: (body) => geminiChunks(body).map(plainEvent),
};

/** A long text is still played quickly. Its last piece holds all the rest. */
const MOST_PIECES = 24;

function plainEvent(data: Fields): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

function namedEvent(data: Fields): string {
  return `event: ${asText(data.type)}\n${plainEvent(data)}`;
}

/** Like tokens: a few characters each, with any space at the start. */
function piecesOf(text: string): string[] {
  const pieces = text.match(/\s*\S{1,4}|\s+/gu) ?? [];
  return [...pieces.slice(0, MOST_PIECES), pieces.slice(MOST_PIECES).join("")].filter(Boolean);
}

function chatChunks({ choices, usage, ...head }: Fields): Fields[] {
  const choice = valueAt({ choices }, "choices.0");
  const chunk = (delta: Fields, more?: Fields): Fields => ({
    id: "played",
    ...head,
    object: "chat.completion.chunk",
    choices: [{ index: 0, delta, finish_reason: null, ...more }],
  });
  const calls = recordsAt(choice, "message.tool_calls").flatMap((call, index) => [
    {
      index,
      id: call.id,
      type: "function",
      function: { name: textAt(call, "function.name"), arguments: "" },
    },
    ...piecesOf(textAt(call, "function.arguments")).map((piece) => ({
      index,
      function: { arguments: piece },
    })),
  ]);
  return [
    chunk({ role: "assistant", content: calls.length > 0 && !textAt(choice, "message.content") ? null : "" }),
    ...piecesOf(textAt(choice, "message.content")).map((content) => chunk({ content })),
    ...piecesOf(textAt(choice, "message.refusal")).map((refusal) => chunk({ refusal })),
    ...calls.map((call) => chunk({ tool_calls: [call] })),
    chunk({}, { finish_reason: valueAt(choice, "finish_reason") }),
    ...(usage ? [{ ...chunk({}), choices: [], usage }] : []),
  ];
}

function anthropicEvents(body: Fields): Fields[] {
  const { model, usage, stop_reason } = body;
  const message = { id: "played", type: "message", role: "assistant", model, content: [], usage };
  return [
    { type: "message_start", message: { ...message, stop_reason: null, stop_sequence: null } },
    ...recordsAt(body, "content").flatMap((block, index) => {
      const [start, deltas] = anthropicBlock(block);
      return [
        { type: "content_block_start", index, content_block: start },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ];
    }),
    { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage },
    { type: "message_stop" },
  ];
}

/** A block as it starts, and what is then added to it. */
function anthropicBlock({ text, thinking, signature, input, ...block }: Fields): [Fields, Fields[]] {
  const deltas = (type: string, key: string, whole: unknown): Fields[] =>
    piecesOf(asText(whole ?? "")).map((piece) => ({ type, [key]: piece }));
  if (block.type === "text") return [{ ...block, text: "" }, deltas("text_delta", "text", text)];
  if (block.type === "thinking") {
    const added = [...deltas("thinking_delta", "thinking", thinking), { type: "signature_delta", signature }];
    return [{ ...block, thinking: "", signature: "" }, added];
  }
  if (input === undefined) return [block, []];
  return [
    { ...block, input: {} },
    isRecord(input) && Object.keys(input).length === 0
      ? []
      : deltas("input_json_delta", "partial_json", input),
  ];
}

function geminiChunks({ candidates, usageMetadata, ...head }: Fields): Fields[] {
  const [candidate] = recordsAt({ candidates }, "candidates");
  const parts = recordsAt(candidate, "content.parts");
  if (parts.length === 0) return [{ ...head, candidates, usageMetadata }];
  // The stored parts are the stream's own pieces.
  return parts.map((part, at) => {
    const isLast = at === parts.length - 1;
    const piece = { index: 0, content: { role: "model", parts: [part] } };
    return isLast
      ? { ...head, candidates: [{ ...candidate, ...piece }], usageMetadata }
      : { ...head, candidates: [piece] };
  });
}

function responsesEvents(response: Fields): Fields[] {
  const started = { ...response, status: "in_progress", output: [], usage: null, incomplete_details: null };
  return [
    { type: "response.created", response: started },
    ...recordsAt(response, "output").flatMap((item, output_index) =>
      itemEvents(item).map((event) => ({ ...event, output_index })),
    ),
    { type: response.status === "incomplete" ? "response.incomplete" : "response.completed", response },
  ];
}

function itemEvents(item: Fields): Fields[] {
  const item_id = item.id;
  const around = (empty: Fields, events: Fields[]): Fields[] => [
    { type: "response.output_item.added", item: { ...item, ...empty } },
    ...events,
    { type: "response.output_item.done", item },
  ];
  const streamed = (type: string, key: string, whole: string, place?: Fields): Fields[] => [
    ...piecesOf(whole).map((delta) => ({ type: `${type}.delta`, item_id, ...place, delta })),
    { type: `${type}.done`, item_id, ...place, [key]: whole },
  ];
  if (item.type === "function_call")
    return around(
      { arguments: "" },
      streamed("response.function_call_arguments", "arguments", textAt(item, "arguments")),
    );
  if (item.type !== "message") return around({}, []);
  const parts = recordsAt(item, "content").flatMap((part, content_index) => {
    const [type, key] = part.type === "refusal" ? ["refusal", "refusal"] : ["output_text", "text"];
    return [
      { type: "response.content_part.added", item_id, content_index, part: { ...part, [key]: "" } },
      ...streamed(`response.${type}`, key, textAt(part, key), { content_index }),
      { type: "response.content_part.done", item_id, content_index, part },
    ];
  });
  return around({ content: [] }, parts);
}
