export declare function blankedSettings<T>(settings: T, redact: (text: string) => string): T;
/** Equal for equal settings, whether or not their secrets were blanked. */
export declare function settingsHash(settings: unknown): string;
/** Such settings cannot be used for a call. */
export declare function hasBlankedSetting(settings: unknown): boolean;
