import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The samples of a folder's latest run. */
export function storedSamples(folder) {
  const files = readdirSync(folder.path(".stillgood"), { recursive: true, encoding: "utf8" }).filter((path) =>
    /runs\/.*\.jsonl$/.test(path),
  );
  const lines = readFileSync(join(folder.path(".stillgood"), files.sort().at(-1)), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line)).filter((row) => "case" in row);
}
