import { type IncomingHttpHeaders } from "node:http";
export interface HttpRequest {
    url: string;
    method: string;
    headers: Record<string, string>;
    body?: string;
}
/** Firewalls in front of some APIs turn away a request that names no agent. */
export declare const USUAL_HEADERS: {
    "content-type": string;
    "user-agent": string;
};
export interface HttpResponse {
    status: number;
    headers: IncomingHttpHeaders;
    text: string;
}
/** Sends single requests to one address or its like. Each has a deadline that covers the whole body. */
export declare function connect(address: URL, seconds: number, signal: AbortSignal): Promise<(request: HttpRequest) => Promise<HttpResponse>>;
