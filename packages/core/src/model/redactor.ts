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
  readonly #pattern: RegExp;

  constructor(known: readonly Secret[]) {
    for (const { value, name, isCertain, isListed } of known.toSorted(
      (a, b) => Number(a.isCertain ?? 0) - Number(b.isCertain ?? 0),
    )) {
      spellingsOf(value, isListed ? SHORTEST_LISTED : SHORTEST_SECRET).forEach((spelling, index) =>
        this.#secrets.set(spelling, { value: spelling, name: `${name}#${index}`, isCertain }),
      );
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

  /** Undefined where that secret is not known here. */
  valueNamed(name: string): string | undefined {
    return name === REDACTED
      ? name
      : [...this.#secrets.values()].find((secret) => secret.name === name)?.value;
  }
}

function spellingsOf(secret: string, shortest: number): string[] {
  // A private key is printed line by line, and a JSON credential may come back parsed.
  const parts = /[\n"]/.test(secret) ? (secret.replaceAll("\\n", "\n").match(/[\w+/=-]{24,}/g) ?? []) : [];
  const values = [secret.trim(), ...parts].filter((value) => value.length >= shortest);
  return unique(
    values.flatMap((value) => [
      value,
      encodeURIComponent(value),
      JSON.stringify(value).slice(1, -1),
      value.replaceAll("/", "\\/"),
      value.replaceAll("&", "&amp;"),
      Buffer.from(value).toString("base64").replace(/=+$/, ""),
    ]),
  );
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
