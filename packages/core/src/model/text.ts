/** How texts are compared, for every check. */
import { count, sum } from "../common/numbers.ts";
import { asText } from "../common/values.ts";

/** Thai to Myanmar, Khmer, Japanese and Chinese. */
export const UNSPACED_SCRIPT = /[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff]/;
const NOT_ASCII = /[^\0-\x7f]/;

/** With one spelling for each accented letter and line end. */
export function normalisedText(text: string, ignoreCase: boolean): string {
  const lines = text.replaceAll("\r\n", "\n");
  if (!NOT_ASCII.test(lines)) return ignoreCase ? lines.toLowerCase() : lines;
  // By way of the capitals, ß becomes ss. Turkish İ leaves a dot behind, and Greek has two small sigmas.
  return (
    ignoreCase
      ? lines.toLowerCase().toUpperCase().toLowerCase().replaceAll("i\u0307", "i").replaceAll("ς", "σ")
      : lines
  ).normalize();
}

export function plainText(value: unknown, ignoreCase: boolean): string {
  return normalisedText(asText(value).trim(), ignoreCase);
}

/** With the apostrophes, quotes, hyphens and spaces of a keyboard. */
export function withPlainPunctuation(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text
    .replace(/[‘’‚ʼ＇]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\u2010-\u2015−]/g, "-")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "");
}

const PAIRS = ["**", "__", "``", '""', "''", "[]", "()", "«»", "「」", "『』", "【】"];
const MOST_LAYERS = 12;

/** Without the markup, quotes and full stop around an answer. Signs that may carry meaning stay, as in C++ and -7. */
export function undecorated(answer: string): string {
  let text = withPlainPunctuation(answer)
    .trim()
    .replace(/^```\w*\n/, "```")
    .replace(/^(#{1,6}|[-*•>]) (?!\d)/, "");
  for (let layer = 0; layer < MOST_LAYERS && text.length > 1; layer++) {
    const isWrapped = text.length > 2 && PAIRS.includes(text[0]! + text.at(-1)!);
    if (!isWrapped && !/[.!。！]/.test(text.at(-1)!)) break;
    text = text.slice(isWrapped ? 1 : 0, -1).trim();
  }
  return /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)
    ? text.replaceAll(",", "")
    : text.replace(/\s+/g, " ");
}

let segmenter: Intl.Segmenter | undefined;

export function countWords(text: string): number {
  const wordsIn = (piece: string): number => {
    if (!UNSPACED_SCRIPT.test(piece)) return 1;
    segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
    // The segmenter slows down with the square of a text's length.
    return sum(
      (piece.match(/.{1,1000}/gsu) ?? []).map((part) =>
        count([...segmenter!.segment(part)], ({ isWordLike }) => isWordLike),
      ),
    );
  };
  return sum((text.match(/\S+/g) ?? []).map(wordsIn));
}
