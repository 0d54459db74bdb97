/** A data frame writes a list or a dict into a cell as Python prints it. */
const TOKEN =
  /\s*(?:'(?<single>(?:[^'\\]|\\.)*)'|"(?<double>(?:[^"\\]|\\.)*)"|(?<other>[[\]{}:,]|True|False|None|-?\d[\d.eE+-]*))/gy;
const WORDS: Record<string, string> = { True: "true", False: "false", None: "null" };
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", "\\": "\\", "'": "'", '"': '"' };

/** The same value in JSON's notation. Undefined where the text holds anything but Python's plain values. */
export function pythonAsJson(text: string): string | undefined {
  const tokens = [...text.matchAll(TOKEN)];
  const last = tokens.at(-1);
  if (!last || last.index + last[0].length < text.trimEnd().length) return undefined;
  return tokens
    .map(({ groups: { single, double, other } = {} }) =>
      other ? (WORDS[other] ?? other) : JSON.stringify(unescaped(single ?? double!)),
    )
    .join(" ");
}

function unescaped(text: string): string {
  return text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|.)/g, (whole, code: string) =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? whole),
  );
}
