/** How numbers are read from text, for every check and judge. */
import { Spelled } from "../common/spelled.ts";
import { asText } from "../common/values.ts";
import { withPlainPunctuation } from "./text.ts";

/** A sign, perhaps around a currency, then digits with their separators. Not the 2 of CO2, nor the 19 of COVID-19. */
const NUMERAL =
  /(?<![\d.,]|(?<!USD|EUR|GBP|CHF|JPY|INR|Rs)(?<=[A-Za-z])|[A-Za-z]-(?=\d))(?<sign>(?<!\w)-\p{Sc}?)?(?<digits>(?:\d|\.(?=\d))(?:\d|[.,'](?=\d)| (?=\d{3}(?!\d)))*)(?<power>e[-+]?\d+)?/giu;
/** After a number, these change its size, and it is not known whether the expected one is scaled too. */
const SCALED =
  /^(?:[kKM]\b|bn\b|[⁰¹²³⁴-⁹万亿億千百]|\s?(?:thousand|million|billion|trillion|hundred|dozen|lakh|crore)\b)/;

/** The digits of the one number in a text, as JSON would write it. Undefined where it holds none, or several. */
export function numeralIn(value: unknown): string | undefined {
  const text = withPlainPunctuation(asText(value).replace(/[０-９．－]/g, (wide) => wide.normalize("NFKC")));
  const found = text.matchAll(NUMERAL);
  const [match, second] = [found.next().value, found.next().value];
  if (!match || second || SCALED.test(text.slice(match.index + match[0].length)) || /[¼-¾⅐-⅞]/.test(text))
    return undefined;
  const { sign, digits = "", power = "" } = match.groups!;
  const plain = withoutGrouping(digits);
  return plain && `${sign ? "-" : ""}${plain.replace(/^0*(?=\d)/, "").replace(/^\./, "0.")}${power}`;
}

/** A lone comma before three digits groups thousands, unless a zero leads. Any other lone comma or point is decimal. */
function withoutGrouping(digits: string): string | undefined {
  if (/^\d*\.?\d+$/.test(digits)) return digits;
  const [, whole, separator = "", fraction] =
    /^([1-9]\d{0,2}(?:([,.' ])(?:\d{2,3}\2)*\d{3}))(?:(?!\2)[.,](\d+))?$/.exec(digits) ?? [];
  if (whole) return whole.replaceAll(separator, "") + (fraction ? `.${fraction}` : "");
  return /^\d+,\d+$/.test(digits) ? digits.replace(",", ".") : undefined;
}

/** Whole numbers are compared digit by digit, and others up to the rounding of their last bits, however small they are. */
export function isWithin(a: string, b: string, tolerance = 0): boolean {
  if ([a, b].every((numeral) => /^-?\d+$/.test(numeral)))
    return Math.abs(Number(BigInt(a) - BigInt(b))) <= tolerance;
  const [x, y] = [Number(a), Number(b)];
  return Math.abs(x - y) <= tolerance + 4 * Number.EPSILON * Math.max(Math.abs(x), Math.abs(y), tolerance);
}

export function isNumber(value: unknown): boolean {
  return (
    typeof value === "number" ||
    (value instanceof Spelled && typeof value.value === "number" && !value.isText)
  );
}

/** Whether a value is a number, and a text is nothing but that number. */
export function isSameNumber(value: unknown, written: unknown): boolean {
  if (!isNumber(value) || !/^\s*[-+−]?[\d.][\d.,]*(e[-+]?\d+)?\s*$/i.test(asText(written))) return false;
  const [a, b] = [numeralIn(value), numeralIn(written)];
  return a !== undefined && b !== undefined && isWithin(a, b);
}
