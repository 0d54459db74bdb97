import { Redactor } from "../model/redactor.ts";
import { type SecretSources, secretsIn, secretsOf } from "./known-secrets.ts";
import type { Suite } from "./suite.ts";

/**
 * The last step before a front end prints or posts a text. Replies and settings are blanked long before; this catches
 * what came another way, such as an error message or an old baseline's note.
 */
export class OutputFilter {
  readonly #sources: SecretSources;
  readonly #suites: Suite[] = [];
  #redactor?: Redactor;

  constructor(sources: SecretSources) {
    this.#sources = sources;
  }

  /** From now on, this suite's secrets are blanked too. */
  add(suite: Suite): void {
    this.#suites.push(suite);
    this.#redactor = undefined;
  }

  readonly blank = (text: string): string => {
    this.#redactor ??= new Redactor(
      this.#suites.length > 0
        ? this.#suites.flatMap((suite) => secretsOf(suite, this.#sources))
        : secretsIn(this.#sources),
    );
    return this.#redactor.redactShown(text);
  };
}
