/** Blocks as HTML. Every piece of text passes through `escapeHtml`. */
import { inert } from "../common/words.ts";
import { type Block, drawSentence } from "./document.ts";

/** Safe in an element and in a quoted attribute, in XML too. */
export function escapeHtml(text: string): string {
  return inert(text)
    .replace(/[\ufffe\uffff]|\p{Cs}/gu, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function sentenceHtml(sentence: string): string {
  return drawSentence(sentence, {
    plain: escapeHtml,
    bold: (text) => `<b>${escapeHtml(text)}</b>`,
    quoted: (text) => `<code>${escapeHtml(text)}</code>`,
  });
}

const DIFF_CLASSES: Record<string, string> = { "+": "added", "-": "removed", "@": "hunk" };

export function toHtml(blocks: readonly Block[]): string {
  return blocks.map(draw).join("\n");
}

function draw(block: Block): string {
  const each = (tag: string, sentences: readonly string[]): string =>
    sentences.map((one) => `<${tag}>${sentenceHtml(one)}</${tag}>`).join("");
  switch (block.kind) {
    case "title":
      return `<h1 class="${block.tone ?? ""}">${sentenceHtml(block.text)}</h1>`;
    case "heading":
      return each("h2", [block.text]);
    case "text":
      return each("p", [block.text]);
    case "list":
      return `<ul>${each("li", block.items)}</ul>`;
    case "table":
      return `<div class="scroll"><table><tr>${each("th", block.head)}</tr>${block.rows.map((row) => `<tr>${each("td", row)}</tr>`).join("")}</table></div>`;
    case "patch":
    case "verbatim":
      return `<pre>${escapeHtml(block.text)}</pre>`;
    case "diff": {
      const lines = block.diff.lines.map(
        (line) => `<span class="${DIFF_CLASSES[line[0] ?? ""] ?? ""}">${escapeHtml(line)}</span>`,
      );
      return `<p><code>${escapeHtml(block.diff.name)}</code></p><pre class="diff">${lines.join("")}</pre>`;
    }
    case "columns":
      return `<div class="columns">${block.columns.map(({ title, blocks }) => `<section>${each("h2", [title])}${toHtml(blocks)}</section>`).join("")}</div>`;
    case "collapsible":
      return `<details>${each("summary", [block.title])}${toHtml(block.blocks)}</details>`;
  }
}
