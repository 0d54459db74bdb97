/** A message's content as client libraries give it: a list of blocks of text, reasoning and tool calls. */
import { isRecord, valueAt } from "../../common/values.ts";

export interface Content {
  text: string;
  thinking: string;
  isRefusal: boolean;
  /** The blocks that call a tool. */
  calls: unknown[];
  /** The place of the first block of a kind that is not known, which may be a part of the answer. */
  unknownAt?: number;
}

const TEXT = /^(text|output_text)$/;
const REASONING = /^(redacted.)?(thinking|reasoning)(_content)?$/;
const CALL = /^(tool.use|tool.call|function_call)$/;
/** Blocks that are no part of the answer, such as a search that the provider ran. */
const ASIDE =
  /^(server_tool_use|\w+_call|(\w+_)?tool.result|source(-\w+)?|step-start|image(_url)?|file|audio)$/;
/** A block of text with any other key, such as a position or a style, is the app's own data. */
const TEXT_KEYS =
  /^(type|text|id|index|state|citations|annotations|logprobs|parsed(_output)?|extras|cache_control|thought(_?signature)?|provider(Metadata|Options))$/i;

/** Undefined where the value is any other list or object. That is then the answer itself, as JSON. */
export function readContentBlocks(value: unknown): Content | undefined {
  // A whole message is taken apart only where its reasoning would otherwise be graded.
  const isMessage = isRecord(value) && value.role === "assistant";
  const items: unknown = isMessage ? blocksOfMessage(value) : value;
  if (!Array.isArray(items) || !items.every((item) => isRecord(item) || typeof item === "string"))
    return undefined;
  const blocks = items
    .flatMap((item) => (isRecord(item) ? partsOfMessage(item) : { text: item }))
    .map(withoutNulls);
  const kinds = blocks.map(kindOf);
  const ofKind = (kind: Kind): Record<string, unknown>[] => blocks.filter((_, at) => kinds[at] === kind);
  // Without a `type`, a list of nothing but texts may as well be the answer.
  const isMarked = blocks.some((block, at) => (kinds[at] === "text" ? block.type : kinds[at] !== "aside"));
  const hasReasoning = kinds.includes("reasoning");
  const unknownAt = kinds.indexOf(undefined);
  if (
    !isMarked ||
    (isMessage && !hasReasoning) ||
    (unknownAt >= 0 && !(hasReasoning && kinds.includes("text")))
  )
    return undefined;
  return {
    text: [...ofKind("text"), ...ofKind("refusal")].map(textOf).join(""),
    thinking: ofKind("reasoning").map(textOf).join(""),
    isRefusal: kinds.includes("refusal"),
    calls: ofKind("call"),
    unknownAt: unknownAt < 0 ? undefined : unknownAt,
  };
}

type Kind = "text" | "reasoning" | "call" | "refusal" | "aside";

function kindOf(block: Record<string, unknown>): Kind | undefined {
  const type = typeof block.type === "string" ? block.type : undefined;
  if (block.thought === true || block.reasoningContent || REASONING.test(type ?? "")) return "reasoning";
  if (type === undefined ? (block.functionCall ?? block.function_call ?? block.toolUse) : CALL.test(type))
    return "call";
  if (type === "refusal" && typeof block.refusal === "string") return "refusal";
  if (ASIDE.test(type ?? "")) return "aside";
  const isText = typeof block.text === "string" && TEXT.test(type ?? "text");
  return isText && Object.keys(block).every((key) => TEXT_KEYS.test(key)) ? "text" : undefined;
}

function blocksOfMessage(message: Record<string, unknown>): unknown[] {
  const thinking = message.reasoning_content ?? message.reasoning ?? message.thinking;
  const calls = [message.tool_calls ?? []].flat().filter(isRecord);
  return [
    thinking ? { type: "thinking", thinking } : [],
    message.content ?? message.parts ?? [],
    calls.map((call) => ({ ...call, type: "tool_call" })),
  ].flat();
}

/** The Responses API puts its blocks of text inside messages. */
function partsOfMessage(item: Record<string, unknown>): Record<string, unknown>[] {
  const { type, content, phase } = item;
  if (type !== "message" || !Array.isArray(content) || !content.every(isRecord)) return [item];
  return phase === "commentary" ? [] : content;
}

/** Python's libraries write out every field that a block could have. */
function withoutNulls(block: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(block).filter(([, value]) => value !== null));
}

function textOf(block: Record<string, unknown>): string {
  const paths = ["text", "thinking", "reasoning", "refusal", "reasoningContent.reasoningText.text"];
  return paths.map((path) => valueAt(block, path)).find((text) => typeof text === "string") ?? "";
}
