/** A conversation, in one form for every API. */
import { basename } from "node:path";
import { asText, exactJson, plainValue } from "../common/values.ts";
import { attachmentsIn } from "./attachments.ts";
import * as z from "zod";

export const toolCallSchema = z.object({
  /** Ties a result to its call, in a message. */
  id: z.string().optional(),
  name: z.string(),
  arguments: z.unknown().optional(),
  /** What it was answered with, where stillgood answered it. */
  result: z.unknown().optional(),
});
export type ToolCall = z.output<typeof toolCallSchema>;

export type ContentPart =
  { type: "text"; text: string } | { type: "file"; name: string; mediaType: string; base64: string };

export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  /** All of its text. In a `tool` message, the tool's result. */
  content: string;
  /** Its text and files in order, where it holds more than text. */
  parts?: ContentPart[];
  /** The tools that an `assistant` message calls. */
  toolCalls?: ToolCall[];
  /** The call that a `tool` message answers. */
  toolCallId?: string;
  /** An `assistant` message as its API sent it. Some need their reasoning and its signatures back. */
  native?: unknown;
}

/** For a call that came with none. Nine letters and digits is what the strictest API asks for. */
export function callId(message: number, call: number): string {
  return `c${String(message).padStart(4, "0")}${String(call).padStart(4, "0")}`;
}

/** Puts each of a case's files where its marker stands. */
export function withAttachments(messages: Message[], vars: Readonly<Record<string, unknown>>): Message[] {
  const files = new Map(attachmentsIn(vars).map((file) => [file.marker, file]));
  if (files.size === 0) return messages;
  const markers = new RegExp(`(${[...files.keys()].map((text) => RegExp.escape(text)).join("|")})`);
  const partOf = (text: string): ContentPart[] => {
    const file = files.get(text);
    if (file)
      return [{ type: "file", name: basename(file.path), mediaType: file.mediaType, base64: file.base64 }];
    return text.trim() === "" ? [] : [{ type: "text", text }];
  };
  return messages.map((message) =>
    message.role === "user" && markers.test(message.content)
      ? { ...message, parts: message.content.split(markers).flatMap(partOf) }
      : message,
  );
}

export interface Tool {
  name: string;
  description?: string;
  parameters: Record<string, unknown>;
  strict?: boolean;
  /** For Anthropic: where the cached part of the prompt ends. */
  cache_control?: unknown;
}

/** Some APIs send arguments as JSON text. Text that does not parse is kept, and makes the reply malformed. */
export function toolCallsOf(made: readonly ToolCall[]): ToolCall[] | undefined {
  if (made.length === 0) return undefined;
  return made.map(({ id, name, arguments: sent }) => {
    const parsed = typeof sent === "string" ? plainValue(exactJson(sent.trim() || "{}")) : sent;
    return { id, name, arguments: (parsed === undefined ? sent : parsed) ?? {} };
  });
}

export function callText({ name, arguments: given }: ToolCall): string {
  return `${name}(${asText(given)})`;
}
