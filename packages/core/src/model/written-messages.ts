/** Messages as users write them, in a case or a chat prompt. */
import * as z from "zod";
import { label } from "../common/schema.ts";
import { callId, type Message, toolCallSchema, toolCallsOf } from "./message.ts";

const textPart = z.object({ text: z.string() });
const blockSchema = z.union([
  textPart,
  z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() }),
  z.object({
    type: z.literal("tool_result"),
    tool_use_id: z.string(),
    content: z.union([z.string(), z.array(textPart)]).default(""),
  }),
]);
const writtenCall = z.union([
  toolCallSchema,
  z
    .object({ id: z.string().optional(), function: toolCallSchema })
    .transform(({ id, function: call }) => ({ ...call, id })),
]);

/** In OpenAI's form, Anthropic's or our own. */
const writtenMessage = z.object({
  role: z.enum(["system", "developer", "user", "assistant", "tool"]),
  content: z
    .union(
      [z.string(), label, z.array(blockSchema)],
      "must be text, or a list of parts with text. For an image, put {{name}} in the prompt.",
    )
    .nullish(),
  toolCalls: z.array(writtenCall).nullish(),
  tool_calls: z.array(writtenCall).nullish(),
  toolCallId: z.string().optional(),
  tool_call_id: z.string().optional(),
});

/** A case's history, or a chat prompt. Each result is tied to its call, by its id or else by its order. */
export function messagesSchema(problem: string): z.ZodType<Message[]> {
  return z.array(writtenMessage, problem).transform((written, context) => {
    const messages = written.flatMap(messagesIn);
    const open: string[] = [];
    const refuse = (message: string): unknown =>
      context.issues.push({ code: "custom", input: written, message });
    for (const [index, message] of messages.entries()) {
      if (message.role === "tool") {
        const at = open.indexOf((message.toolCallId ??= open[0] ?? ""));
        if (at < 0) refuse("has a tool's result that follows no call of it. Add the call.");
        open.splice(at, 1);
      } else if (open.splice(0).length > 0) refuse(UNANSWERED);
      else if (
        message.content === "" &&
        !message.toolCalls &&
        written.some(({ content }) => (content ?? undefined) === undefined)
      )
        refuse("has a message with no content. Add it.");
      open.push(...(message.toolCalls ?? []).map((call, at) => (call.id ??= callId(index, at))));
    }
    if (open.length > 0) refuse(UNANSWERED);
    return messages;
  });
}

/** The keys of written messages that hold something and are not read, such as `name` or `images`. */
export function unreadKeysIn(written: unknown): string[] {
  const entries = Array.isArray(written) ? written.flatMap((message: object) => Object.entries(message)) : [];
  return entries.flatMap(([key, value]) =>
    value === null || Object.hasOwn(writtenMessage.shape, key) ? [] : key,
  );
}

const UNANSWERED = "has a tool call with no result after it. Add a message with `role: tool`.";

function messagesIn({ role, content, ...tools }: z.output<typeof writtenMessage>): Message[] {
  const blocks = Array.isArray(content) ? content : [{ text: content ?? "" }];
  const joined = (parts: readonly object[]): string =>
    parts.map((part) => ("text" in part ? part.text : "")).join("");
  const uses = blocks.flatMap((block) =>
    "input" in block ? { id: block.id, name: block.name, arguments: block.input } : [],
  );
  const results = blocks.flatMap((block): Message[] =>
    "tool_use_id" in block
      ? [
          {
            role: "tool",
            toolCallId: block.tool_use_id,
            content: typeof block.content === "string" ? block.content : joined(block.content),
          },
        ]
      : [],
  );
  const toolCalls = toolCallsOf([...(tools.toolCalls ?? tools.tool_calls ?? []), ...uses]);
  const toolCallId = tools.toolCallId ?? tools.tool_call_id;
  const own: Message = {
    role: role === "developer" ? "system" : role,
    content: joined(blocks),
    ...(toolCalls && { toolCalls }),
    ...(toolCallId && { toolCallId }),
  };
  return results.length > 0 && own.content === "" ? results : [...results, own];
}
