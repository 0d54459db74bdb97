import type { Case } from "../suite/cases.ts";
import type { Message, Reply } from "../targets/target.ts";
/** A reply, with the conversation that led to it. */
export interface Exchange {
    item: Pick<Case, "id" | "family" | "expected" | "vars" | "history" | "turns" | "checks">;
    messages: Message[];
    reply: Reply;
}
export declare function transcriptOf({ messages, reply }: Exchange): Message[];
