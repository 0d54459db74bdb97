import { type IncomingHttpHeaders } from "node:http";
export interface HttpRequest {
    url: string;
    method: string;
    headers: Record<string, string>;
    body?: string;
}
export declare const JSON_CONTENT: {
    "content-type": string;
};
export interface HttpResponse {
    status: number;
    headers: IncomingHttpHeaders;
    text: string;
}
/** Sends single requests to one address or its like. Each has a deadline that covers the whole body. */
export declare function connect(address: URL, seconds: number, signal: AbortSignal): Promise<(request: HttpRequest) => Promise<HttpResponse>>;
