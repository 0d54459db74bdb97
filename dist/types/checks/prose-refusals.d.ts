/** `ownPatterns` come from the suite's `refusals`, for other languages and house styles. */
export declare function refusalDetector(ownPatterns: readonly string[]): (output: string) => boolean;
