import { type Reply } from "../model/reply.ts";
/** Reads what the user's own code returned: text, or `{ output, finishReason, … }`. */
export declare function readAppReply(returned: unknown): Reply;
/** What an app's `error` or `errors` field says, where it says anything. */
export declare function reportedError(returned: unknown): string | undefined;
