import type { Message } from "./message.ts";
import type { Reply } from "./reply.ts";
import type { Variables } from "./template.ts";

/** What a case says, apart from how it is checked. */
export interface CaseData {
  id: string;
  family?: string;
  expected?: unknown;
  vars: Variables;
  history: Message[];
  turns: string[];
}

/** What checks and judges may ask for. Unlike the target, they see `expected`. */
export function caseVariables(item: Pick<CaseData, "id" | "vars" | "expected">): Record<string, unknown> {
  return { id: item.id, ...item.vars, expected: item.expected };
}

/** A reply, with the conversation that led to it. */
export interface Exchange<Item extends CaseData = CaseData> {
  item: Item;
  messages: Message[];
  reply: Reply;
}

export function transcriptOf({ messages, reply }: Exchange): Message[] {
  return [...messages, { role: "assistant", content: reply.output }];
}
