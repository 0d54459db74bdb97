import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./project.ts";

const manual = readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" }).filter((name) =>
  name.endsWith(".md"),
);
export const PAGES = ["README.md", "CONTRIBUTING.md", ...manual.map((name) => `docs/${name}`)];

/** The code blocks in one language that start with some text, each with its page. */
export function snippets(language, start = "") {
  return PAGES.flatMap((page) =>
    [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w+)\n([^]*?)^```/gm)]
      .filter(([, marked, code]) => marked === language && code.startsWith(start))
      .map(([, , code]) => [page, code]),
  );
}
