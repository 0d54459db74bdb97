/**
 * A report before it has a format: Markdown, the terminal and the HTML page all draw these blocks.
 * In a sentence, **bold** is our own emphasis and backticks hold text that is not ours (see `quote`).
 */
import type { TextDiff } from "../changes/text-diff.ts";
import { quote, whole } from "../common/words.ts";

export type Tone = "good" | "bad" | "unsure";

export type Block =
  | { kind: "title"; text: string; tone?: Tone }
  | { kind: "heading"; text: string }
  | { kind: "text"; text: string }
  // An item may hold a line break.
  | { kind: "list"; items: string[] }
  // `groups` name the cases that each row stands for, which a page links to.
  | { kind: "table"; head: string[]; rows: string[][]; groups?: (string | undefined)[] }
  | { kind: "verbatim"; text: string }
  | { kind: "patch"; text: string }
  | { kind: "diff"; diff: TextDiff }
  | { kind: "columns"; columns: { title: string; blocks: Block[] }[] }
  | { kind: "collapsible"; title: string; blocks: Block[] };

/** How much of each long part is shown. */
export interface Limits {
  examples: number;
  replyLength: number;
  rows: number;
  diffLines: number;
  diffs: number;
  /** Where a diff's lines are wrapped. */
  diffWidth?: number;
}

/** From the fullest report to the barest. Examples go first, the outcome and failing gates never. */
export const SHRINKING: readonly Limits[] = [
  { examples: 10, replyLength: 1000, rows: 25, diffLines: 200, diffs: 20 },
  { examples: 3, replyLength: 400, rows: 25, diffLines: 200, diffs: 10 },
  { examples: 0, replyLength: 0, rows: 15, diffLines: 60, diffs: 4 },
  { examples: 0, replyLength: 0, rows: 8, diffLines: 15, diffs: 2 },
  { examples: 0, replyLength: 0, rows: 3, diffLines: 0, diffs: 0 },
];

export type Report = (limits: Limits) => Block[];

export function text(sentence: string | false | undefined): Block[] {
  return sentence ? [{ kind: "text", text: sentence }] : [];
}

export function list(items: readonly (string | false | undefined)[], most = Infinity): Block[] {
  const kept = items.filter((item) => typeof item === "string");
  const more = kept.length > most ? [`…and ${kept.length - most} more.`] : [];
  return kept.length > 0 ? [{ kind: "list", items: [...kept.slice(0, most), ...more] }] : [];
}

export function table<T>(
  head: string[],
  items: readonly T[],
  row: (item: T) => string[],
  most = Infinity,
  groupOf?: (item: T) => string,
): Block[] {
  if (items.length === 0) return [];
  const more = items.length > most ? text(`…and ${whole(items.length - most)} more.`) : [];
  const shown = items.slice(0, most);
  return [{ kind: "table", head, rows: shown.map(row), groups: groupOf && shown.map(groupOf) }, ...more];
}

export function collapsible(title: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ kind: "collapsible", title, blocks }] : [];
}

/** Draws a sentence's three kinds of text, each in its own way. */
export function drawSentence(
  sentence: string,
  draw: Record<"plain" | "bold" | "quoted", (text: string) => string>,
): string {
  return sentence
    .split("`")
    .map((part, index) =>
      index % 2 === 1
        ? draw.quoted(part)
        : part
            .split("**")
            .map((piece, at) => (at % 2 === 1 ? draw.bold(piece) : draw.plain(piece)))
            .join(""),
    )
    .join("");
}

/** A report with one more sentence at its end, such as what to do next. */
export function followedBy(report: Report, sentence: string | false | undefined): Report {
  return (limits) => [...report(limits), ...text(sentence)];
}

/** A whole report as a part of another. */
export function asSection(blocks: readonly Block[]): Block[] {
  return blocks.map((block) => (block.kind === "title" ? { kind: "heading", text: block.text } : block));
}

/** One of several suites' reports. Suites in different folders may share a name, so the file follows the title. */
export function withSuiteFile(report: Report, path: string): Report {
  return (limits) => report(limits).toSpliced(1, 0, { kind: "text", text: `Suite: ${quote(path, 300)}` });
}
