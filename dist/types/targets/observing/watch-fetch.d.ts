/** Captures calls that are made with the global `fetch`. */
import { AsyncLocalStorage } from "node:async_hooks";
import type { StartExchange } from "./exchange.ts";
/** Set while a captured call is on its way. What `fetch` sends it with must not capture it a second time. */
export declare const insideFetch: AsyncLocalStorage<true>;
export declare function watchFetch(start: StartExchange): void;
