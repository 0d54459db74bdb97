export declare function answerHeadersOf(headers: Record<string, string>): Record<string, string>;
export declare function requestHash(url: URL, headers: Record<string, string>, body: unknown): string;
/** A gateway may pick the model by any header. So every header counts, but those that are known not to reach an answer. */
export declare function headersHash(headers: Iterable<[string, unknown]>): string | undefined;
