const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/;
/** Such as a postcode, a telephone number or a colour, which YAML takes for a number. */
const NO_QUANTITY = /^(-?0[\dxo]|\+)/;

/** A number or a boolean whose spelling JavaScript would lose: `3.10`, `01234`, `True`, or an id of twenty digits. */
export class Spelled {
  readonly text: string;
  readonly value: number | boolean;

  constructor(text: string, value: number | boolean) {
    this.text = text;
    this.value = value;
  }

  /** Whether it is meant as text, although nobody put it in quotes. */
  get isText(): boolean {
    return NO_QUANTITY.test(this.text);
  }

  /** For the user's code: the value itself, or its text where the value would lose digits. */
  get plain(): string | number | boolean {
    return this.isText || (/^-?\d+$/.test(this.text) && !Number.isSafeInteger(this.value))
      ? this.text
      : this.value;
  }

  get json(): string {
    return JSON_NUMBER.test(this.text) ? this.text : JSON.stringify(this.plain);
  }

  /** Hashes go by this, so that a case keeps the id and the hashes that format 1 gave it. */
  toJSON(): number | boolean {
    return this.value;
  }
}

export function spelled(text: string, value: number | boolean): Spelled | number | boolean {
  return text === String(value) && (!Number.isInteger(value) || Number.isSafeInteger(value))
    ? value
    : new Spelled(text, value);
}
