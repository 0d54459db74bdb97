import type { Message } from "../model/message.ts";
import type { Reply } from "../model/reply.ts";
import { fill } from "../model/template.ts";
import type { Case } from "../suite/cases.ts";
import type { Target } from "../targets/target.ts";

export interface Prompts {
  system?: string;
  user?: string;
}

/** The user's side of a case: its filled-in prompt, then its scripted turns. */
function userTurns(item: Case, { user }: Prompts): string[] {
  return user === undefined ? item.turns : [fill(user, { id: item.id, ...item.vars }), ...item.turns];
}

/** The messages that ask for the reply after `earlier`. */
export function messagesFor(item: Case, prompts: Prompts, earlier: readonly Reply[] = []): Message[] {
  const messages: Message[] = [];
  if (prompts.system !== undefined)
    messages.push({ role: "system", content: fill(prompts.system, { id: item.id, ...item.vars }) });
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

export function callsPerSample(item: Case, { user }: Prompts): number {
  return Math.max(1, item.turns.length + (user === undefined ? 0 : 1));
}

/** Plays a case's turns with live replies between them. A reply that is not complete ends it there. */
export async function converse(
  item: Case,
  prompts: Prompts,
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
