/** The cookies that a service sets during one conversation. All its turns go to one address, so their paths do not matter. */
export class Cookies {
  readonly #values = new Map<string, string | undefined>();

  keep(setCookies: readonly string[]): this {
    for (const line of setCookies) {
      const [name, value] = pairOf(line.split(";", 1)[0]!);
      const maxAge = /;\s*max-age=(-?\d+)/i.exec(line)?.[1];
      const expires = Date.parse(/;\s*expires=([^;]*)/i.exec(line)?.[1] ?? "");
      const isRemoved = maxAge === undefined ? expires < Date.now() : Number(maxAge) <= 0;
      if (name) this.#values.set(name, isRemoved ? undefined : value);
    }
    return this;
  }

  /** The request's headers, with these cookies laid over any that the suite sets. */
  addedTo(headers: Record<string, string>): Record<string, string> {
    if (this.#values.size === 0) return headers;
    const key = Object.keys(headers).find((name) => /^cookie$/i.test(name)) ?? "cookie";
    const all = new Map([...(headers[key] ?? "").split(";").map(pairOf), ...this.#values]);
    const pairs = [...all].flatMap(([name, value]) =>
      name && value !== undefined ? `${name}=${value}` : [],
    );
    return { ...headers, [key]: pairs.join("; ") };
  }
}

function pairOf(text: string): [name: string, value: string] {
  const [name = "", ...value] = text.split("=");
  return [name.trim(), value.join("=").trim()];
}
