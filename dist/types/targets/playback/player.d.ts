/** Answers an app's calls to models from a recording. Nothing here can reach a model. */
import type { IncomingMessage, ServerResponse } from "node:http";
export interface PlayedResponse {
    status: number;
    headers: Record<string, string>;
    /** One for each event of a stream. */
    chunks: string[];
    delayMs: number;
}
/** A recorded response, and the hash of the request that it answers. */
export type PlayedCall = PlayedResponse & {
    hash: string;
};
/** What the user's code is called with during playback. The code itself never sees `playback`. */
export interface PlaybackInput {
    playback?: PlayedCall[];
}
/** Plays the calls of one sample. Each is played once, and in any order, since calls may run side by side. */
export declare class Player {
    #private;
    /** Set from the first request that is not in the recording. All later ones are refused too. */
    hasDeparted: boolean;
    constructor(calls?: readonly PlayedCall[]);
    answer(url: string, headers: Iterable<[string, unknown]>, body: string): PlayedResponse;
    /** For a request that came over a socket. `url` is the address that the app meant it for. */
    serve(url: string, request: IncomingMessage, response: ServerResponse): Promise<PlayedResponse>;
}
