/** A conversation, in one form for every API. */
import * as z from "zod";
import { label } from "../common/schema.ts";
import { exactJson, plainValue } from "../common/values.ts";

export const toolCallSchema = z.object({
  /** Ties a result to its call. Not every API gives one. */
  id: z.string().optional(),
  name: z.string(),
  arguments: z.unknown().optional(),
});
export type ToolCall = z.output<typeof toolCallSchema>;

export type ContentPart =
  { type: "text"; text: string } | { type: "file"; mediaType: string; base64: string };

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
}

/** A message in a case's history. */
export const messageSchema = z.object({
  role: z
    .enum(["system", "developer", "user", "assistant"])
    .transform((role) => (role === "developer" ? "system" : role)),
  content: z.union(
    [
      z.string(),
      label,
      z.array(z.object({ text: z.string() })).transform((parts) => parts.map(({ text }) => text).join("")),
    ],
    "must be text, or a list of parts with text.",
  ),
});

export interface Tool {
  name: string;
  description?: string;
  parameters: Record<string, unknown>;
  strict?: boolean;
}

/** Some APIs send arguments as JSON text. Text that does not parse is kept, and makes the reply malformed. */
export function toolCallsOf(made: readonly ToolCall[]): ToolCall[] | undefined {
  if (made.length === 0) return undefined;
  return made.map(({ id, name, arguments: sent = {} }) => ({
    id,
    name,
    arguments: typeof sent === "string" ? (plainValue(exactJson(sent || "{}")) ?? sent) : sent,
  }));
}
