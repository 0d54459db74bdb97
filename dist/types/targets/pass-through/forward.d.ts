/** Sends a program's request on to its provider, and the response back, byte for byte and as they arrive. */
import { type IncomingMessage, type ServerResponse } from "node:http";
import { type Duplex } from "node:stream";
interface Handling {
    onResponse: (response: IncomingMessage) => void;
    /** For a connection that could not be made, or that broke. */
    onFailure: (error: Error) => void;
    /** Where a redirect is to send the program. A client drops its key when it is sent to another host. */
    relocate: (location: string) => string;
}
/** `path` is the one to ask the provider for. */
export interface Upstream {
    forward: (path: string, request: IncomingMessage, response: ServerResponse, handling: Handling) => void;
    /** For a WebSocket, whose messages are not read. */
    tunnel: (path: string, request: IncomingMessage, socket: Duplex, head: Buffer) => void;
}
export declare function openUpstream(address: URL, signal: AbortSignal): Promise<Upstream>;
export {};
