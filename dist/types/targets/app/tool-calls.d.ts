import type { Reply } from "../../model/reply.ts";
/** The calls in one of these lists, or else what keeps them from being read. */
export declare function readToolCalls(listed: unknown, field: string): Pick<Reply, "toolCalls" | "toolSteps"> | {
    problem: string;
};
/** The field of a reply that lists its tool calls. */
export declare function toolCallsFieldOf(reply: Record<string, unknown>): string | undefined;
/** Another field that holds what looks like tool calls. A check that forbids a call would pass if it were ignored. */
export declare function strayCallsFieldOf(reply: Record<string, unknown>): string | undefined;
/** Whether the calls are spelled in one of the few ways that version 0.2 read in full. */
export declare function isPlainCallList(reply: Record<string, unknown>, field: string): boolean;
