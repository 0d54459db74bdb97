import type { Case } from "../suite/cases.ts";
import type { Message, Reply, Target } from "../targets/target.ts";
export interface Prompts {
    system?: string;
    user?: string;
}
/** The messages that ask for the reply after `earlier`. */
export declare function messagesFor(item: Case, prompts: Prompts, earlier?: readonly Reply[]): Message[];
export declare function callsPerSample(item: Case, { user }: Prompts): number;
/** Plays a case's turns with live replies between them. A reply that is not complete ends it there. */
export declare function converse(item: Case, prompts: Prompts, target: Target): Promise<{
    messages: Message[];
    reply: Reply;
    earlier?: Reply[];
}>;
