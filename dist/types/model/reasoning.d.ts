import type { Reply } from "./reply.ts";
/** Moves reasoning out of the output. A reply that ends inside its reasoning was cut off. */
export declare function withoutReasoning(reply: Reply): Reply;
