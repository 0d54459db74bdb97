import type { ClientRequest } from "node:http";
import type { StartExchange } from "./exchange.ts";
/** A request to a proxy has the whole address as its path. */
export declare function urlOfRequest(request: ClientRequest): string;
export declare function watchHttp(start: StartExchange): void;
