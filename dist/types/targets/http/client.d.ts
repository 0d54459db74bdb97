import { type Reply } from "../../model/reply.ts";
import { type TargetContext } from "../target.ts";
import { type HttpRequest, type HttpResponse } from "./connection.ts";
import { type Attempt } from "./failures.ts";
type Build = () => HttpRequest | Promise<HttpRequest>;
type Read = (response: HttpResponse) => Attempt;
interface ClientSettings {
    timeout?: number;
    retries?: number;
    /** The errors of the user's own app count against it even where a retry gets through. */
    isOwnApp?: boolean;
}
export interface HttpClient {
    concurrency: number;
    send(caseId: string, build: Build, read: Read): Promise<Reply>;
}
export declare function httpClient(url: string, { timeout, retries, isOwnApp }: ClientSettings, { signal, redactor: { redact }, concurrency }: TargetContext): Promise<HttpClient>;
export {};
