/**
 * Settings are stored in order to be compared, and what is blanked differs from one machine to the next. So a setting
 * that held a secret ends with a hash of its real text, and settings are compared by those hashes.
 */
import { hashOf, mapStrings, stringsIn } from "../common/values.ts";

const HASH_AT_END = / \(blanked from ([0-9a-f]{16})\)$/;

export function blankedSettings<T>(settings: T, redact: (text: string) => string): T {
  if (stringsIn(settings).every((text) => redact(text) === text)) return settings;
  return mapStrings(settings, (text) => {
    const blanked = redact(text);
    return blanked === text ? text : `${blanked} (blanked from ${hashOf(text)})`;
  }) as T;
}

/** Equal for equal settings, whether or not their secrets were blanked. */
export function settingsHash(settings: unknown): string {
  return hashOf(mapStrings(settings, (text) => HASH_AT_END.exec(text)?.[1] ?? hashOf(text)));
}

/** Such settings cannot be used for a call. */
export function hasBlankedSetting(settings: unknown): boolean {
  return stringsIn(settings).some((text) => HASH_AT_END.test(text));
}
