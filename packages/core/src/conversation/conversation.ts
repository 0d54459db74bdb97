import { randomUUID } from "node:crypto";
import { asText } from "../common/values.ts";
import { callId, type Message, withAttachments } from "../model/message.ts";
import { asReturned, callsOfAll, type Reply } from "../model/reply.ts";
import { fill } from "../model/template.ts";
import type { Case } from "../suite/cases.ts";
import { openingOf, type PromptTexts } from "../suite/prompts.ts";
import type { Target } from "../targets/target.ts";
import type { Session } from "../session/session.ts";
import { hasToolLoop, withResults } from "./tools.ts";
import { withoutTexts } from "../model/model-call.ts";

/** The user's side of a case: its filled-in prompt, then its scripted turns. */
function userTurns(item: Case, prompts: PromptTexts): string[] {
  const { user } = openingOf(prompts);
  return user === undefined ? item.turns : [fill(user, { id: item.id, ...item.vars }), ...item.turns];
}

export function turnsAfterFirst(item: Case, prompts: PromptTexts): string[] {
  return userTurns(item, prompts).slice(1);
}

/** APIs refuse a call that has no result after it. */
const NO_RESULT = "(no result)";

export function isToolStep({ toolCalls }: Reply): boolean {
  return toolCalls?.[0]?.result !== undefined;
}

/** The messages that ask for the reply after `earlier`. */
export function messagesFor(item: Case, prompts: PromptTexts, earlier: readonly Reply[] = []): Message[] {
  const messages = openingOf(prompts).lead.map((one): Message => ({
    ...one,
    content: fill(one.content, { id: item.id, ...item.vars }),
  }));
  const turns = userTurns(item, prompts).map((content): Message => ({ role: "user", content }));
  messages.push(...item.history, ...turns.splice(0, 1));
  for (const reply of earlier)
    messages.push(...messagesOf(reply, messages.length), ...(isToolStep(reply) ? [] : turns.splice(0, 1)));
  return messages;
}

function messagesOf(reply: Reply, position: number): Message[] {
  const { output: content, toolCalls, message } = reply;
  // The calls that an app reports are ones that it has made and answered for itself.
  if (!toolCalls || (!message && !isToolStep(reply)))
    return [{ role: "assistant", content: content || JSON.stringify(toolCalls ?? "") }];
  const calls = toolCalls.map(({ name, arguments: given }, at) => ({
    id: message?.toolCalls?.[at]?.id || callId(position, at),
    name,
    arguments: given,
  }));
  return [
    { ...message, role: "assistant", content, toolCalls: calls },
    ...toolCalls.map(({ result = NO_RESULT }, at): Message => ({
      role: "tool",
      toolCallId: calls[at]!.id,
      content: asText(result),
    })),
  ];
}

/** Before any tool loop. */
export function callsPerSample(item: Case, prompts: PromptTexts): number {
  return Math.max(1, item.turns.length + (openingOf(prompts).user === undefined ? 0 : 1));
}

/** Plays a case's turns with live replies between them, and answers tool calls. A reply that is not complete ends it there. */
export async function converse(
  session: Session,
  item: Case,
  target: Target,
): Promise<{ messages: Message[]; reply: Reply; earlier?: Reply[] }> {
  const { suite } = session;
  const isLive = !target.remaining;
  const conversation = { id: randomUUID(), openingLength: Infinity };
  const earlier: Reply[] = [];
  let [turnsLeft, step] = [isLive ? callsPerSample(item, suite.prompt) : 1, 0];
  for (;;) {
    const messages = messagesFor(item, suite.prompt, earlier);
    conversation.openingLength = Math.min(conversation.openingLength, messages.length);
    let reply = await target.call({
      id: item.id,
      vars: item.vars,
      messages: withAttachments(messages, item.vars),
      conversation,
      isLaterStep: step > 0,
    });
    if (session.gradesAsReturned) reply = asReturned(reply);
    if (!suite.keepReplies) reply.modelCalls &&= reply.modelCalls.map(withoutTexts);
    // An app that gives text as well as calls has run its own loop.
    const wantsResults =
      isLive &&
      reply.finish === "complete" &&
      reply.toolCalls &&
      (reply.message || reply.output === "") &&
      hasToolLoop(item, suite);
    if (wantsResults) reply = await withResults(session, item, reply, earlier, ++step);
    else [turnsLeft, step] = [turnsLeft - 1, 0];
    if (reply.finish === "complete" && turnsLeft > 0) earlier.push(reply);
    else if (earlier.length === 0 && !reply.message) return { messages, reply };
    else {
      // As they will be when the stored replies are graded again.
      const stored = earlier.map(withoutMessage);
      return {
        messages: messagesFor(item, suite.prompt, stored),
        reply: withoutMessage(reply),
        earlier: stored.length > 0 ? stored : undefined,
      };
    }
  }
}

function withoutMessage({ message: _message, ...reply }: Reply): Reply {
  return reply;
}

/** The last reply, with the tool calls of every step. */
export function withAllCalls(reply: Reply, earlier: readonly Reply[] | undefined): Reply {
  return earlier ? { ...reply, ...callsOfAll([...earlier, reply]) } : reply;
}
