import { type Reply } from "../../model/reply.ts";
/** Reads text, or the one JSON object with `output` that stands in it. */
export declare function readPrintedReply(printed: string): Reply;
/** Undefined where the text holds no object with `output`, and so is the answer itself. */
export declare function replyObjectIn(printed: string): Reply | undefined;
/** The last JSON object with one of these keys that a program printed. */
export declare function printedObject(printed: string, keys: readonly string[]): unknown;
/** JSON as Python writes it too, with `NaN` and `Infinity`. They become null, or what `replacement` gives. */
export declare function lenientJson(text: string, replacement?: (_word: string) => unknown): unknown;
