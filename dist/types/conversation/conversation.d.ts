import { type Message } from "../model/message.ts";
import { type Reply } from "../model/reply.ts";
import type { Case } from "../suite/cases.ts";
import { type PromptTexts } from "../suite/prompts.ts";
import type { Target } from "../targets/target.ts";
import type { Session } from "../session/session.ts";
export declare function turnsAfterFirst(item: Case, prompts: PromptTexts): string[];
export declare function isToolStep({ toolCalls }: Reply): boolean;
/** The messages that ask for the reply after `earlier`. */
export declare function messagesFor(item: Case, prompts: PromptTexts, earlier?: readonly Reply[]): Message[];
/** Before any tool loop. */
export declare function callsPerSample(item: Case, prompts: PromptTexts): number;
/** Plays a case's turns with live replies between them, and answers tool calls. A reply that is not complete ends it there. */
export declare function converse(session: Session, item: Case, target: Target): Promise<{
    messages: Message[];
    reply: Reply;
    earlier?: Reply[];
}>;
/** The last reply, with the tool calls of every step. */
export declare function withAllCalls(reply: Reply, earlier: readonly Reply[] | undefined): Reply;
