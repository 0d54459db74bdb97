import { type Reply, type TargetContext } from "../target.ts";
import { type HttpRequest, type HttpResponse } from "./connection.ts";
import type { Attempt } from "./failures.ts";
type Build = () => HttpRequest | Promise<HttpRequest>;
type Read = (response: HttpResponse) => Attempt;
export interface HttpClient {
    concurrency: number;
    send(caseId: string, build: Build, read: Read): Promise<Reply>;
}
export declare function httpClient(url: string, { timeout, retries }: {
    timeout?: number;
    retries?: number;
}, { signal, redact, concurrency }: TargetContext): Promise<HttpClient>;
export {};
