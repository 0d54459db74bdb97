/** Draws a report's blocks for a terminal. */
import { type Block, drawSentence, type Report, SHRINKING } from "@stillgood/core";
import { forLog } from "@stillgood/core/common/words";
import type { Colors } from "picocolors/types.js";
import stringWidth from "fast-string-width";

export interface Screen {
  width: number;
  colours: Colors;
}

const GUTTER = "  │  ";

export function toTerminal(report: Report, screen: Screen): string {
  return drawAll(report({ ...SHRINKING[0]!, examples: 3, replyLength: 300 }), screen).join("\n");
}

function drawAll(blocks: readonly Block[], screen: Screen): string[] {
  return blocks.flatMap((block, index) => [
    ...(index > 0 && block.kind !== "verbatim" ? [""] : []),
    ...draw(block, screen),
  ]);
}

function draw(block: Block, screen: Screen): string[] {
  const { bold, dim, green, red, yellow } = screen.colours;
  const said = (text: string): string => sentence(text, screen);
  switch (block.kind) {
    case "title": {
      const mark = { good: green("✓ "), bad: red("✗ "), unsure: yellow("! "), none: "" }[
        block.tone ?? "none"
      ];
      return [mark + bold(said(block.text))];
    }
    case "heading":
      return [bold(said(block.text))];
    case "text":
      return [said(block.text)];
    case "list":
      return block.items.flatMap((item) => `• ${said(item).replaceAll("\n", "\n  ")}`.split("\n"));
    case "table":
      return aligned([block.head.map((cell) => dim(said(cell))), ...block.rows.map((row) => row.map(said))]);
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
        block.columns.map(({ title, blocks }) => [bold(title), ...drawAll(blocks, screen)]),
        screen,
      );
    case "collapsible":
      return [bold(block.title), ...drawAll(block.blocks, screen)];
  }
}

/** Emoji have no dependable width in a terminal, so plain signs stand in for them. */
function sentence(
  text: string,
  { colours: { bold, cyan, green, red, yellow, isColorSupported } }: Screen,
): string {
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
    quoted: (part) => (isColorSupported ? cyan(part) : `\`${part}\``),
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
function beside([left = [], right]: string[][], { width, colours }: Screen): string[] {
  if (!right) return left;
  const leftWidth = widthOf(left);
  if (leftWidth + GUTTER.length + widthOf(right) > width) return [...left, "", ...right];
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    `${padded(left[row] ?? "", leftWidth)}${colours.dim(GUTTER)}${right[row] ?? ""}`.trimEnd(),
  );
}
