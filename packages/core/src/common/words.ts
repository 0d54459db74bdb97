import { closest, distance } from "fastest-levenshtein";

/**
 * Marks a user's or a model's text inside one of our sentences. Every renderer shows what stands between
 * backticks literally, so the text must hold no backtick, line break or control character of its own.
 */
export function quote(text: string, maxLength = 120): string {
  const line = clip(text, maxLength)
    .replaceAll("`", "ˋ")
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ")
    .trim();
  return `\`${line || "(empty)"}\``;
}

export function clip(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** The first few of a list, quoted, and how many more there are. */
export function quoteList(items: readonly string[], most = 8): string {
  const shown = items.slice(0, most).map((item) => quote(item));
  return shown.join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

/** With commas between thousands. `toLocaleString` would load the locale data, which takes longer than a small run. */
export function whole(amount: number): string {
  return amount.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(amount: number, one: string, many = `${one}s`): string {
  return `${whole(amount)} ${amount === 1 ? one : many}`;
}

/** The known name that is close to what was written, or else all of them. */
export function suggest(written: string, known: readonly string[]): string {
  return (
    didYouMean(written, known) ??
    (known.length > 0 ? `Choose from ${quoteList(known, 24)}.` : "There are none.")
  );
}

export function didYouMean(written: string, known: readonly string[]): string | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");
  const nearest = closest(plain(written), known.map(plain));
  const meant = known.find((name) => plain(name) === nearest);
  return meant && distance(plain(written), nearest) <= Math.ceil(written.length / 4)
    ? `Did you mean ${quote(meant)}?`
    : undefined;
}

export function percent(share: number, digits = 0): string {
  return `${(share * 100).toFixed(digits)}%`;
}

/** A share as the fraction of `samples` that it is, such as 3/5, or else as a percentage. */
export function fractionOf(share: number, samples: number): string {
  const parts = share * samples;
  return Math.abs(parts - Math.round(parts)) < 1e-9 ? `${Math.round(parts)}/${samples}` : percent(share);
}

export function dollars(usd: number | null): string {
  if (usd === null) return "unknown";
  return `$${usd >= 1 || usd === 0 ? usd.toFixed(2) : usd.toFixed(Math.min(12, 2 - Math.floor(Math.log10(usd)))).replace(/(\.\d\d+?)0+$/, "$1")}`;
}

/** Without the control characters that could steer a terminal or reorder what a reader sees. */
export function inert(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** CI runners obey `::command::` at the start of a log line, and `##[command]` anywhere in it. */
export function forLog(text: string): string {
  return inert(text)
    .replace(/^([^\S\n]*):(?=:)/gm, "$1: ")
    .replace(/##(?=\w*\[)/g, "# #");
}
