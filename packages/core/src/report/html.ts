/** Blocks as HTML. Every piece of text passes through `escapeHtml`. */
import { inert } from "../common/words.ts";
import { type Block, drawSentence } from "./document.ts";

/** The addresses that quoted names lead to. */
export type Links = Record<"ids" | "families", ReadonlyMap<string, string>>;

const DIFF_CLASSES: Record<string, string> = { "+": "added", "-": "removed", "@": "hunk" };

/** Safe in an element and in a quoted attribute, in XML too. */
export function escapeHtml(text: string): string {
  return inert(text)
    .replace(/[\ufffe\uffff]|\p{Cs}/gu, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A view of the page's cases. `packages/page/src/address.ts` reads it. */
export function addressOf(view: Partial<Record<"case" | "family" | "group" | "search", string>>): string {
  return `#${new URLSearchParams(view).toString()}`;
}

function link(address: string | undefined, html: string): string {
  return address === undefined ? html : `<a href="${escapeHtml(address)}">${html}</a>`;
}

export function groupLink(group: string, html: string): string {
  return link(addressOf({ group }), html);
}

/** With a `group`, the sentence is that group's name. Its words lead there, apart from a family that it quotes. */
export function sentenceHtml(sentence: string, links?: Links, group?: string): string {
  const own = group === undefined ? undefined : addressOf({ group });
  return drawSentence(sentence, {
    plain: (text) => text && link(own, escapeHtml(text).replaceAll("\n", "<br>")),
    bold: (text) => `<b>${escapeHtml(text)}</b>`,
    quoted(text) {
      const family = links?.families.get(text);
      const isInside = own !== undefined && !sentence.startsWith("`");
      return link(
        isInside ? (family ?? own) : (own ?? links?.ids.get(text) ?? family),
        `<code>${escapeHtml(text)}</code>`,
      );
    },
  });
}

export function toHtml(blocks: readonly Block[], links: Links): string {
  return blocks.map((block) => draw(block, links)).join("\n");
}

function draw(block: Block, links: Links): string {
  const each = (tag: string, sentences: readonly string[]): string =>
    sentences.map((one) => `<${tag}>${sentenceHtml(one, links)}</${tag}>`).join("");
  switch (block.kind) {
    case "title":
      return `<h1 class="${block.tone ?? ""}">${sentenceHtml(block.text, links)}</h1>`;
    case "heading":
      return each("h2", [block.text]);
    case "text":
      return each("p", [block.text]);
    case "list":
      return `<ul>${each("li", block.items)}</ul>`;
    case "table": {
      // On a phone, a wide table's cells wrap, each under the name of its column.
      const rows = block.rows.map((row, index) =>
        row.map(
          (cell, column) =>
            `<td data-name="${escapeHtml(block.head[column] ?? "")}">${sentenceHtml(cell, links, column === 0 ? block.groups?.[index] : undefined)}</td>`,
        ),
      );
      const all = [each("th", block.head), ...rows.map((cells) => cells.join(""))];
      return `<div class="scroll"><table class="${block.head.length > 4 ? "wide" : ""}"><tr>${all.join("</tr><tr>")}</tr></table></div>`;
    }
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
      return `<div class="columns">${block.columns.map(({ title, blocks }) => `<section>${each("h2", [title])}${toHtml(blocks, links)}</section>`).join("")}</div>`;
    case "collapsible":
      return `<details>${each("summary", [block.title])}${toHtml(block.blocks, links)}</details>`;
  }
}
