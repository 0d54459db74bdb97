import { type Protocol } from "./protocol.ts";
export declare const chatStream: Protocol;
/** Pieces are joined by their index. Some servers give every call the same index or none, so a new id is a new call. */
export declare function joinedCalls(pieces: readonly Record<string, unknown>[]): unknown[];
