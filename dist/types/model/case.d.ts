import type { Message } from "./message.ts";
import type { Reply } from "./reply.ts";
import type { Variables } from "./template.ts";
/** What a case says, apart from how it is checked. */
export interface CaseData {
    id: string;
    family?: string;
    expected?: unknown;
    vars: Variables;
    /** The variables whose text may stand for a number or a boolean, as in a spreadsheet. */
    untyped?: readonly string[];
    history: Message[];
    turns: string[];
}
/** What checks and judges may ask for. Unlike the target, they see `expected`. */
export declare function caseVariables(item: Pick<CaseData, "id" | "vars" | "expected">): Record<string, unknown>;
/** A reply, with the conversation that led to it. */
export interface Exchange<Item extends CaseData = CaseData> {
    item: Item;
    messages: Message[];
    reply: Reply;
    /** The metadata of each earlier reply, or null for one that had none. Unset where none had any. */
    earlierMetadata?: unknown[];
    /** The baseline's reply that a `preference` check compares it with, and its place among the case's. */
    opponent?: {
        reply: Reply;
        answer: unknown;
        index: number;
    };
}
export declare function earlierMetadataOf(earlier: readonly Reply[] | undefined): Exchange["earlierMetadata"];
export declare function transcriptOf({ messages, reply }: Exchange): Message[];
/** Families that differ only in letter case or spacing are one. */
export declare function familyKey(family: string): string;
/** A family's name as its cases spell it. */
export declare function familyAmong(cases: readonly CaseData[], name: string): string;
