export declare function metricName(key: string): string;
/** For a text that starts with a metric's key, as each line of a baseline's stored `gaveUp` does. */
export declare function withMetricName(text: string): string;
