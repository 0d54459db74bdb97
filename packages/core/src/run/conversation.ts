import type { Message } from "../model/message.ts";
import type { Reply } from "../model/reply.ts";
import { fill } from "../model/template.ts";
import type { Case } from "../suite/cases.ts";
import { openingOf, type PromptTexts } from "../suite/prompts.ts";
import type { Target } from "../targets/target.ts";

/** The user's side of a case: its filled-in prompt, then its scripted turns. */
function userTurns(item: Case, prompts: PromptTexts): string[] {
  const { user } = openingOf(prompts);
  return user === undefined ? item.turns : [fill(user, { id: item.id, ...item.vars }), ...item.turns];
}

/** The messages that ask for the reply after `earlier`. */
export function messagesFor(item: Case, prompts: PromptTexts, earlier: readonly Reply[] = []): Message[] {
  const messages = openingOf(prompts).lead.map((one): Message => ({
    ...one,
    content: fill(one.content, { id: item.id, ...item.vars }),
  }));
  messages.push(...item.history);
  for (const [index, content] of userTurns(item, prompts)
    .slice(0, earlier.length + 1)
    .entries()) {
    messages.push({ role: "user", content });
    const reply = earlier[index];
    if (reply)
      messages.push({ role: "assistant", content: reply.output || JSON.stringify(reply.toolCalls ?? "") });
  }
  return messages;
}

export function callsPerSample(item: Case, prompts: PromptTexts): number {
  return Math.max(1, item.turns.length + (openingOf(prompts).user === undefined ? 0 : 1));
}

/** Plays a case's turns with live replies between them. A reply that is not complete ends it there. */
export async function converse(
  item: Case,
  prompts: PromptTexts,
  target: Target,
): Promise<{ messages: Message[]; reply: Reply; earlier?: Reply[] }> {
  const calls = target.remaining ? 1 : callsPerSample(item, prompts);
  const earlier: Reply[] = [];
  for (;;) {
    const messages = messagesFor(item, prompts, earlier);
    const reply = await target.call({ id: item.id, vars: item.vars, messages });
    if (reply.finish !== "complete" || earlier.length + 1 === calls) {
      return { messages, reply, earlier: earlier.length > 0 ? earlier : undefined };
    }
    earlier.push(reply);
  }
}
