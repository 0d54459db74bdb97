import type { Case } from "../suite/cases.ts";
import type { Message, Reply } from "../targets/target.ts";

/** A reply, with the conversation that led to it. */
export interface Exchange {
  item: Pick<Case, "id" | "family" | "expected" | "vars" | "history" | "turns" | "checks">;
  messages: Message[];
  reply: Reply;
}

export function transcriptOf({ messages, reply }: Exchange): Message[] {
  return [...messages, { role: "assistant", content: reply.output }];
}
