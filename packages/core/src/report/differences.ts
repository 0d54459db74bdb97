/** The heart of every report: the prompt diff and the cases that moved, side by side. */
import type { TextDiff } from "../changes/text-diff.ts";
import { clip, quote, quoteList } from "../common/words.ts";
import type { BestApproved } from "../comparison/comparison.ts";
import type { Differences, Shift } from "../comparison/differences.ts";
import type { MovedCase } from "../gate/moved-cases.ts";
import { type Block, type Limits, list, table, text } from "./document.ts";
import { caseScore, change, gap, nameOf, tableFigure } from "./figures.ts";

const MARKS: Record<MovedCase["kind"], string> = {
  collapsed: "🔻",
  lost: "⚠️",
  worse: "🔻",
  slipped: "🔸",
  better: "🔼",
};
/** GitHub does not wrap code, so a longer line would push the cases out of sight. */
const DIFF_WIDTH = 54;
const LONGEST_LINE = 1200;
const ASKED_LENGTH = 52;

export function sideBySide(
  { promptDiffs, moved }: Differences,
  limits: Limits,
  whenNoneMoved: string,
): Block[] {
  if (promptDiffs.length + moved.length === 0) return [];
  // A long list of falls must not hide that other cases rose.
  const better = moved.filter(({ kind }) => kind === "better");
  const others = moved.filter(({ kind }) => kind !== "better");
  const room = limits.rows - Math.min(better.length, Math.floor(limits.rows / 5));
  const ordered = [...others.slice(0, room), ...better, ...others.slice(room)];
  // Not a table: GitHub would not wrap one, and the diff beside it would push its figures out of sight.
  const cases = list(ordered.map(movedLine), limits.rows);
  // Slight falls are listed and slight rises are not, so with those a count of each would mislead.
  const totals = text(
    moved.length > limits.rows &&
      moved.every(({ kind }) => kind !== "slipped") &&
      `In all, ${others.length} fell and ${better.length} rose.`,
  );
  return [
    {
      kind: "columns",
      columns: [
        {
          title: "Edits",
          blocks:
            promptDiffs.length > 0
              ? diffBlocks(promptDiffs, limits)
              : text("No prompt or tracked file changed."),
        },
        { title: "Cases that moved", blocks: moved.length > 0 ? [...cases, ...totals] : text(whenNoneMoved) },
      ],
    },
  ];
}

function movedLine({ id, asked, before, now, kind }: MovedCase): string {
  return (
    `${MARKS[kind]} ${quote(id, 60)} ${caseScore(before)} → ${caseScore(now)}` +
    (kind === "collapsed" ? " **stopped passing**" : "") +
    (asked ? `\n${quote(asked, ASKED_LENGTH)}` : "")
  );
}

export function diffBlocks(diffs: readonly TextDiff[], limits: Limits): Block[] {
  const { diffWidth = DIFF_WIDTH } = limits;
  const shown = diffs.slice(0, limits.diffs).map(({ name, lines }): Block => {
    const wrapped = focused(lines.slice(0, limits.diffLines + 1)).flatMap((line) => wrap(line, diffWidth));
    const isCut = wrapped.length > limits.diffLines;
    return {
      kind: "diff",
      diff: {
        name,
        lines: isCut ? [...wrapped.slice(0, limits.diffLines), "@@ cut here to fit @@"] : wrapped,
      },
    };
  });
  const rest = diffs.slice(limits.diffs).map(({ name }) => name);
  return [...shown, ...text(rest.length > 0 && `Also changed: ${quoteList(rest, 5)}.`)];
}

/** Shortens very long lines. Where one replaces another, what is kept is the part around their first difference. */
function focused(lines: readonly string[]): string[] {
  return lines.map((line, index) => {
    if (line.startsWith(" ")) return clip(line, 2 * DIFF_WIDTH);
    if (line.length <= LONGEST_LINE) return line;
    const other = lines[index + (line.startsWith("-") ? 1 : -1)] ?? "";
    let same = 1;
    while (same < line.length && line[same] === other[same]) same++;
    return clip(same > DIFF_WIDTH ? `${line[0]}…${line.slice(same - DIFF_WIDTH)}` : line, LONGEST_LINE);
  });
}

/** Each piece keeps its line's sign, so that it keeps its colour. */
function wrap(line: string, width: number): string[] {
  if (line.length <= width + 1 || line.startsWith("@@")) return [line];
  const pieces = line.slice(1).match(new RegExp(`.{1,${width}}(?:\\s|$)|.{1,${width}}`, "gsu")) ?? [];
  return pieces.map((piece, index) => `${line[0]}${index > 0 ? "  " : ""}${piece.trimEnd()}`);
}

export function caseSetChanges({ cases, notInBaseline }: Differences, approval: string): (string | false)[] {
  const scored = (ids: readonly string[]): string => {
    const shown = ids
      .slice(0, 8)
      .map((id) => `${quote(id, 60)} (${caseScore(notInBaseline.find((one) => one.id === id)!)})`);
    return shown.join(", ") + (ids.length > shown.length ? ` and ${ids.length - shown.length} more` : "");
  };
  return [
    cases.added.length > 0 && `Added cases${approval}: ${scored(cases.added)}.`,
    cases.edited.length > 0 && `Edited cases${approval}: ${scored(cases.edited)}.`,
    cases.removed.length > 0 && `Removed cases: ${quoteList(cases.removed)}.`,
  ];
}

export function shiftTable(shifts: readonly Shift[], sides: [string, string], { rows }: Limits): Block[] {
  const row = (shift: Shift): string[] => {
    const { metric, before, after } = shift;
    return [
      nameOf(shift),
      tableFigure(metric, before),
      tableFigure(metric, after),
      change(metric, before, after),
    ];
  };
  return table(["Metric", ...sides, "Change"], shifts, row, rows);
}

export function bestLine(subject: string, best: BestApproved | undefined): string | undefined {
  return (
    best &&
    `${subject} is **${gap("passRate", best.distance)} below the best** earlier baseline on the same cases, which was approved on ${best.promotedAt.slice(0, 10).replace(/[^\d-]/g, "")}.`
  );
}
