import type { Reply } from "./target.ts";
/** A reason that is not known to mean "finished" never does: providers add new ones every few months. */
export declare function ending(reason: string | null | undefined): Pick<Reply, "finish" | "finishReason" | "error">;
/**
 * Moves a leading `<think>` block out of the answer. One that never closes was cut off. One that never opens
 * was opened by the server's own template.
 */
export declare function withoutThinking(reply: Reply): Reply;
