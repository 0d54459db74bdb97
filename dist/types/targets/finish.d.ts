import type { Reply } from "../model/reply.ts";
/** A reason that is not known to mean "finished" never does: providers add new ones every few months. */
export declare function ending(reason: string | null | undefined): Pick<Reply, "finish" | "finishReason" | "error">;
