/** Blanks secrets in whatever is stored or shown. */
import { unique } from "../common/values.ts";

export const REDACTED = "[redacted]";
/** A shorter value would match ordinary text. */
const SHORTEST_SECRET = 8;
/** For one that the suite lists under `secrets`, such as a PIN. */
const SHORTEST_LISTED = 4;

/** Credentials that are known by their form, wherever they came from. */
export const SECRET_FORMS = [
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|gsk_|xai-|whsec_)[\w-]{20,}/,
  /\b(?:sk-(?=[\w-]{0,200}\d)[\w-]{20,}|[sr]k_(?:live|test)_\w{10,}|xox[abeprs]-[\w-]{10,})/,
  /\b(?:A[KS]IA[0-9A-Z]{16}\b|AIza[\w-]{35})/,
  /\beyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]{8,}/,
  /https:\/\/(?:hooks\.slack\.com|discord(?:app)?\.com\/api\/webhooks)\/[\w/-]{20,}/,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:[\w+/=\s]|\\n)+(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?/,
  // Plain hexadecimal is a hash or an id, unless the words before it call it a key.
  /\b(?=[\dA-Fa-f]{32})(?<=(?i:(?:api|access|secret|private)[ _-]?key|secret|token|password|bearer)(?: is)?[\s"'`*:=\\]{1,8})[\dA-Fa-f]{32,}\b/,
]
  .map(({ source }) => source)
  .join("|");

export interface Secret {
  value: string;
  /** Stands for it in a stored reply, so that it can be put back for grading. It tells nothing of the value. */
  name: string;
  /** Unset where only its looks or its variable's name suggest that it is a secret. */
  isCertain?: boolean;
  isListed?: boolean;
}

export class Redactor {
  /** By each way in which a secret may be spelt. */
  readonly #secrets = new Map<string, Secret>();
  readonly #valuesByName = new Map<string, string>();
  readonly #pattern: RegExp;

  constructor(known: readonly Secret[]) {
    for (const { value, name, isCertain, isListed } of known.toSorted(
      (a, b) => Number(a.isCertain ?? 0) - Number(b.isCertain ?? 0),
    )) {
      spellingsOf(value, isListed ? SHORTEST_LISTED : SHORTEST_SECRET).forEach((spelling, index) => {
        this.#secrets.set(spelling, { value: spelling, name: `${name}#${index}`, isCertain });
        this.#valuesByName.set(`${name}#${index}`, spelling);
      });
    }
    const longestFirst = [...this.#secrets.keys()].sort((a, b) => b.length - a.length);
    // A marker that was there before is matched too, so that markers and secrets can be paired up again.
    this.#pattern = new RegExp(
      [...[REDACTED, ...longestFirst].map((text) => RegExp.escape(text)), SECRET_FORMS].join("|"),
      "g",
    );
  }

  /** `onBlank` is told of each marker in the result, in order. */
  readonly redact = (text: string, onBlank?: (secret: Secret) => void): string =>
    text.replace(this.#pattern, (value) => {
      onBlank?.(this.#secrets.get(value) ?? { value, name: value === REDACTED ? REDACTED : "" });
      return REDACTED;
    });

  /** For a judge on another machine: a mere guess must not change what it grades. */
  readonly redactCertain = (text: string): string =>
    text.replace(this.#pattern, (value) =>
      this.#secrets.has(value) && !this.#secrets.get(value)?.isCertain ? value : REDACTED,
    );

  /**
   * For a finished report or message, which also holds ids, dates and figures. It blanks only the secrets that none of
   * those can be mistaken for, and the start of one where a quotation was cut short.
   */
  readonly redactShown = (text: string): string => {
    const isSure = ({ value, isCertain }: Secret): boolean => !!isCertain && value.length >= SHORTEST_SECRET;
    const whole = text.replace(this.#pattern, (value) => {
      const secret = this.#secrets.get(value);
      return secret && !isSure(secret) ? value : REDACTED;
    });
    if (!whole.includes("…")) return whole;
    const values = [...this.#secrets.values()].filter(isSure).map(({ value }) => value);
    return whole
      .split("…")
      .map((part, index, parts) => (index < parts.length - 1 ? withoutCutSecret(values, part) : part))
      .join("…");
  };

  /** Undefined where that secret is not known here. */
  valueNamed(name: string): string | undefined {
    return name === REDACTED ? name : this.#valuesByName.get(name);
  }
}

function withoutCutSecret(secrets: readonly string[], text: string): string {
  for (const secret of secrets) {
    const start = text.lastIndexOf(secret.slice(0, SHORTEST_SECRET));
    if (start >= 0 && secret.startsWith(text.slice(start))) return text.slice(0, start) + REDACTED;
  }
  return text;
}

/** Stored replies name a spelling by its position, so new ones go at the end. */
function spellingsOf(secret: string, shortest: number): string[] {
  // A private key is printed line by line, and a JSON credential may come back parsed.
  const parts = /[\n"]/.test(secret) ? (secret.replaceAll("\\n", "\n").match(/[\w+/=-]{24,}/g) ?? []) : [];
  const values = [secret.trim(), ...parts].filter((value) => value.length >= shortest);
  return unique([
    ...values.flatMap((value) => [
      value,
      encodeURIComponent(value),
      JSON.stringify(value).slice(1, -1),
      value.replaceAll("/", "\\/"),
      value.replaceAll("&", "&amp;"),
      Buffer.from(value).toString("base64").replace(/=+$/, ""),
    ]),
    ...values.flatMap(base64PiecesOf),
  ]);
}

/**
 * How a value looks inside a longer text that was encoded as base64, such as a `Basic` header. That depends on where
 * it starts within a group of three bytes. The characters that it shares with its neighbours are left out.
 */
function base64PiecesOf(value: string): string[] {
  return [0, 1, 2].flatMap((offset) => {
    const bytes = Buffer.from(" ".repeat(offset) + value);
    const [from, to] = [Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3)];
    return [bytes.toString("base64").slice(from, to), bytes.toString("base64url").slice(from, to)];
  });
}

/** Blanks an error in place, so that it keeps its class and its code. */
export function blankedError(error: unknown, blank: (text: string) => string): unknown {
  if (!(error instanceof Error)) return error;
  for (const key of ["stack", "message"] as const) {
    const [text = "", blanked] = [error[key], blank(error[key] ?? "")];
    if (blanked !== text) Object.defineProperty(error, key, { value: blanked, writable: true });
  }
  return error;
}

/** Also blanks the pieces of these secrets that are left where a text was cut, or picked out of a longer one. */
export function withoutPiecesOf(secrets: readonly string[], text: string): string {
  const whole = secrets.join("\0").toLowerCase();
  let [result, hiddenUntil] = ["", 0];
  for (let at = 0; at < text.length; at++) {
    const piece = text.slice(at, at + SHORTEST_SECRET).toLowerCase();
    if (piece.length === SHORTEST_SECRET && whole.includes(piece)) {
      if (at >= hiddenUntil) result += REDACTED;
      hiddenUntil = at + SHORTEST_SECRET;
    } else if (at >= hiddenUntil) {
      result += text[at];
    }
  }
  return result;
}
