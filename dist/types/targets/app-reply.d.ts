import { type Reply, type ToolCall } from "./target.ts";
/** Reads what the user's own code returned: text, or `{ output, finishReason, … }`. */
export declare function readAppReply(returned: unknown): Reply;
/** Some APIs send arguments as JSON text. Text that does not parse is kept, and makes the reply malformed. */
export declare function toolCallsOf(made: readonly ToolCall[]): ToolCall[] | undefined;
