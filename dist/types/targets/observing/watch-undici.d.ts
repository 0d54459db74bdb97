import type { StartExchange } from "./exchange.ts";
export declare function watchUndici(start: StartExchange): void;
