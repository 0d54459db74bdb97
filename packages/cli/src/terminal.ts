/** Draws a report's blocks for a terminal. */
import { styleText } from "node:util";
import { type Block, drawSentence, type Report, SHRINKING } from "@stillgood/core";
import { forLog } from "@stillgood/core/common/words";
import stringWidth from "fast-string-width";

/** `styleText` leaves text plain where standard output is a pipe, or `NO_COLOR` is set. */
const style = (format: Parameters<typeof styleText>[0]) => (text: string) => styleText(format, text);
const [bold, dim] = [style("bold"), style("dim")];
const [cyan, green, red, yellow] = [style("cyan"), style("green"), style("red"), style("yellow")];

const GUTTER = "  │  ";

export function toTerminal(report: Report, width: number): string {
  return drawAll(report({ ...SHRINKING[0]!, examples: 3, replyLength: 300 }), width).join("\n");
}

function drawAll(blocks: readonly Block[], width: number): string[] {
  return blocks.flatMap((block, index) => [
    ...(index > 0 && block.kind !== "verbatim" ? [""] : []),
    ...draw(block, width),
  ]);
}

function draw(block: Block, width: number): string[] {
  switch (block.kind) {
    case "title": {
      const mark = { good: green("✓ "), bad: red("✗ "), unsure: yellow("! "), none: "" }[
        block.tone ?? "none"
      ];
      return [mark + bold(sentence(block.text))];
    }
    case "heading":
      return [bold(sentence(block.text))];
    case "text":
      return [sentence(block.text)];
    case "list":
      return block.items.flatMap((item) => `• ${sentence(item).replaceAll("\n", "\n  ")}`.split("\n"));
    case "table":
      return aligned([
        block.head.map((cell) => dim(sentence(cell))),
        ...block.rows.map((row) => row.map(sentence)),
      ]);
    case "verbatim":
      return forLog(block.text)
        .split("\n")
        .map((line) => `${dim("│")} ${line}`);
    case "patch":
      // With no margin, so that it can be pasted.
      return forLog(block.text).split("\n");
    case "diff": {
      const paint: Record<string, (text: string) => string> = { "+": green, "-": red, "@": dim };
      const lines = block.diff.lines.map((line) =>
        (paint[line[0] ?? ""] ?? String)(forLog(line).replaceAll("\t", "  ")),
      );
      return [forLog(block.diff.name), ...lines];
    }
    case "columns":
      return beside(
        block.columns.map(({ title, blocks }) => [bold(title), ...drawAll(blocks, width)]),
        width,
      );
    case "collapsible":
      return [bold(block.title), ...drawAll(block.blocks, width)];
  }
}

/** Emoji have no dependable width in a terminal, so plain signs stand in for them. */
function sentence(text: string): string {
  const signs: Record<string, string> = {
    "✅": green("✓"),
    "❌": red("✗"),
    "⚠️": yellow("!"),
    "🔻": red("▼"),
    "🔸": yellow("▽"),
    "🔼": green("▲"),
  };
  return drawSentence(forLog(text), {
    plain: (part) => part.replace(/✅|❌|⚠️|🔻|🔸|🔼/gu, (emoji) => signs[emoji] ?? emoji),
    bold,
    quoted: (part) => (cyan(part) === part ? `\`${part}\`` : cyan(part)),
  });
}

function widthOf(lines: readonly string[]): number {
  return Math.max(0, ...lines.map((line) => stringWidth(line)));
}

function padded(line: string, width: number): string {
  return line + " ".repeat(width - widthOf([line]));
}

function aligned(rows: readonly string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => widthOf(rows.map((row) => row[column] ?? "")));
  return rows.map((row) =>
    row
      .map((cell, column) => padded(cell, widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

/** One above the other where the screen is too narrow. */
function beside([left = [], right]: string[][], width: number): string[] {
  if (!right) return left;
  const leftWidth = widthOf(left);
  if (leftWidth + GUTTER.length + widthOf(right) > width) return [...left, "", ...right];
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    `${padded(left[row] ?? "", leftWidth)}${dim(GUTTER)}${right[row] ?? ""}`.trimEnd(),
  );
}
