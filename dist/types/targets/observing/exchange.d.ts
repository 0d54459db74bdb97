import type { CapturedCall } from "./captured-call.ts";
type HeaderList = Iterable<[string, unknown]>;
/**
 * Is told of each request before it is sent, and gives an exchange for those that are to be captured. Every way of
 * sending asks this one function.
 */
export type StartExchange = (method: string, url: string) => Exchange | undefined;
export declare class Exchange {
    #private;
    constructor(url: string, onRequest: (body: Buffer) => void);
    /** Clients often leave the body of an error unread, so its status counts as its end. */
    get isOpen(): boolean;
    addToRequest(chunk: string | Uint8Array, encoding?: BufferEncoding): void;
    endRequest(headers: HeaderList): void;
    startResponse(status: number, headers: HeaderList): void;
    addToResponse(chunk: Uint8Array): void;
    /** Only the first ending counts. */
    end(ending: CapturedCall["ending"], error?: unknown): void;
    /** Ends it, if it is still open. `since` is when its sample began. */
    captured(since: number): CapturedCall;
}
export {};
