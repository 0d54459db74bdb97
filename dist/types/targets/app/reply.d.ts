import { type Reply } from "../../model/reply.ts";
/** Reads text, or `{ output, finishReason, … }`, from data that JSON can carry. */
export declare function readAppReply(returned: unknown): Reply;
/** What an app's `error` or `errors` field says, where it says anything. */
export declare function reportedError(returned: unknown): string | undefined;
