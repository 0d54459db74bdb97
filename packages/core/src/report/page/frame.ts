/** The file around a page's content: its style, its script and its data, with nothing to fetch. */
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { quote } from "../../common/words.ts";
import type { Block, Limits } from "../document.ts";
import { addressOf, escapeHtml, type Links, toHtml } from "../html.ts";
import type { PageData } from "./data.ts";

/** Replies are not quoted in the summary, since each case shows its own. */
export const PAGE_LIMITS: Limits = {
  examples: 0,
  replyLength: 0,
  rows: 200,
  diffLines: 3000,
  diffs: 100,
  diffWidth: Infinity,
};

export interface PageContent {
  title: string;
  /** What stands above the cases. */
  summary: readonly Block[];
  /** HTML that stands below them. */
  below?: string;
  data: PageData;
}

export function framed({ title, summary, below = "", data }: PageContent): string {
  // The bundler builds these from `packages/page`, and puts them beside this code.
  const [script, style] = ["page.js", "page.css"].map((file) =>
    readFileSync(new URL(file, import.meta.url), "utf8").replaceAll("\r\n", "\n"),
  );
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash("sha256", script!, "base64")}'`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${escapeHtml(title)}</title>
<style>${style}</style>
<main>
${toHtml(summary, linksTo(data))}
<section id="app"></section>
${below}
</main>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</html>
`;
}

/** By each name as a report quotes it. Where long ids are cut to the same text, that leads to a search. */
function linksTo({ cases }: PageData): Links {
  const [ids, families] = [new Map<string, string>(), new Map<string, string>()];
  for (const { id, family } of cases) {
    for (const quoted of new Set([quote(id, 60), quote(id)].map((one) => one.slice(1, -1))))
      ids.set(quoted, addressOf(ids.has(quoted) ? { search: quoted.slice(0, -1) } : { case: id }));
    if (family !== undefined) families.set(quote(family).slice(1, -1), addressOf({ family }));
  }
  return { ids, families };
}
