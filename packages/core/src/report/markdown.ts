/** GitHub-flavoured Markdown. Foreign text only ever stands in a code span or a fence, where nothing is live. */
import { inert, quote } from "../common/words.ts";
import { type Block, type Report, SHRINKING, type Tone } from "./document.ts";

/** GitHub takes 65,536 characters in a comment. */
const COMMENT_LIMIT = 60_000;
const MARKS: Record<Tone, string> = { good: "✅ ", bad: "❌ ", unsure: "⚠️ " };

/** The fullest version of a report that fits. It is cut between blocks only, so it stays well-formed. */
export function toMarkdown(report: Report, maxLength = COMMENT_LIMIT): string {
  const shortened = "\n_Shortened to fit. The HTML report has everything._\n";
  let parts: string[] = [];
  for (const limits of SHRINKING) {
    parts = withListsJoined(report(limits)).map(draw);
    const markdown = joined(parts) + (limits === SHRINKING[0] ? "" : shortened);
    if (markdown.length <= maxLength) return markdown;
  }
  while (parts.length > 1 && joined(parts).length + shortened.length > maxLength) parts.pop();
  return joined(parts) + shortened;
}

/** Two lists with a blank line between them would be drawn as one, with every item spaced out. */
function withListsJoined(blocks: readonly Block[]): Block[] {
  return blocks.reduce<Block[]>((kept, block) => {
    const last = kept.at(-1);
    const isRunOn = block.kind === "list" && last?.kind === "list";
    return isRunOn
      ? kept.with(-1, { kind: "list", items: [...last.items, ...block.items] })
      : [...kept, block];
  }, []);
}

function joined(parts: readonly string[]): string {
  return `${parts.join("\n\n")}\n`;
}

function draw(block: Block): string {
  switch (block.kind) {
    case "title":
      return `### ${block.tone ? MARKS[block.tone] : ""}${block.text}`;
    case "heading":
      return `#### ${block.text}`;
    case "text":
      return block.text;
    case "list":
      return block.items.map((item) => `- ${item.replaceAll("\n", "<br>")}`).join("\n");
    case "table":
      return [block.head, block.head.map(() => "---"), ...block.rows]
        .map((row) => `| ${row.map(cell).join(" | ")} |`)
        .join("\n");
    case "verbatim":
      return fenced("text", block.text);
    case "patch":
      return fenced("diff", block.text);
    case "diff":
      return `${quote(block.diff.name)}\n\n${fenced("diff", block.diff.lines.join("\n"))}`;
    case "columns": {
      const titles = block.columns.map(({ title }) => `<th align="left">${title}</th>`).join("");
      const cells = block.columns
        .map(({ blocks }) => `<td valign="top">\n\n${joined(blocks.map(draw))}\n</td>`)
        .join("");
      return `<table><tr>${titles}</tr><tr>${cells}</tr></table>`;
    }
    case "collapsible":
      return `<details><summary>${block.title}</summary>\n\n${joined(block.blocks.map(draw))}\n</details>`;
  }
}

/** A pipe ends a cell even inside a code span. Parsers disagree on one after a backslash, so the two are parted. */
function cell(text: string): string {
  return text.replaceAll("\\|", "\\\u200b|").replaceAll("|", "\\|");
}

function fenced(language: string, text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}${language}\n${inert(text)}\n${fence}`;
}
