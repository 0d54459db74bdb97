import type { GateName } from "../suite/gate-config.ts";
export declare function metricName(key: string): string;
/** For a text that starts with a metric's key, as each line of a baseline's stored `gaveUp` does. */
export declare function withMetricName(text: string): string;
/** The metric's key and the family, as a baseline stores them. */
export declare function gateLabel({ metric, family }: GateName): string;
