import { type Agent, type ClientRequest, type IncomingHttpHeaders } from "node:http";
export interface HttpRequest {
    url: string;
    method: string;
    headers: Record<string, string>;
    body?: string | Buffer<ArrayBuffer>;
}
/** Firewalls in front of some APIs turn away a request that names no agent. */
export declare const USUAL_HEADERS: {
    "content-type": string;
    "user-agent": string;
};
export interface HttpResponse {
    status: number;
    headers: IncomingHttpHeaders;
    bytes: Buffer;
    text: string;
}
/** A keep-alive agent that honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. */
export declare function openAgent(url: URL, signal: AbortSignal): Promise<Agent>;
/** A host that drops packets would otherwise hold a call for its whole timeout. */
export declare function limitConnecting(outgoing: ClientRequest, address: URL, fail: (error: Error) => void): void;
/** Sends single requests to one address or its like. Each has a deadline that covers the whole body. */
export declare function connect(address: URL, seconds: number, signal: AbortSignal): Promise<(request: HttpRequest) => Promise<HttpResponse>>;
