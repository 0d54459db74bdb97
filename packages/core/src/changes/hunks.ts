/** A change to a text, cut into the smallest pieces that can be undone one by one. */
import { createTwoFilesPatch, diffArrays } from "diff";
import { distance } from "fastest-levenshtein";
import { MOST_EDITS } from "./text-diff.ts";

export interface TextHunk {
  /** In the new text, from 1: its first added line, or the line that follows a deletion. */
  line: number;
  added: string[];
  removed: string[];
}

export interface Hunk extends TextHunk {
  /** From the suite's folder. For a setting, or a prompt that stands in the suite, the suite's own file. */
  file: string;
}

type Piece = Omit<TextHunk, "line">;
type Block = Piece & { isSame: boolean };

/** Comparing every old line of a block with every new one is slow beyond this. */
const MOST_COMPARED = 10_000;

/** In prose each added line stands alone. In code, half of an addition might not run. */
export function hunksBetween(
  before: readonly string[],
  after: readonly string[],
  isProse: boolean,
): TextHunk[] {
  const blocks = blocksOf(before, after) ?? [{ removed: [...before], added: [...after], isSame: false }];
  const pieces = joinedOverBlankLines(blocks).flatMap((block) =>
    block.isSame ? block : editedLinesIn(block).flatMap((piece) => (isProse ? lineByLine(piece) : piece)),
  );
  const hunks: TextHunk[] = [];
  let line = 1;
  for (const { added, removed } of pieces) {
    if (added.length !== removed.length || added.some((one, index) => one !== removed[index]))
      hunks.push({ line, added, removed });
    line += added.length;
  }
  return hunks;
}

/** One blank line is like any other, so a diff may pair the wrong two, and tie unrelated edits together. */
function joinedOverBlankLines(blocks: readonly Block[]): Block[] {
  const joined: Block[] = [];
  for (const { added, removed, isSame: wasSame } of blocks) {
    const isSame = wasSame && added.some((line) => line.trim() !== "");
    const last = joined.at(-1);
    if (isSame || last?.isSame !== false) joined.push({ added, removed, isSame });
    else Object.assign(last, { added: last.added.concat(added), removed: last.removed.concat(removed) });
  }
  return joined;
}

function blocksOf(
  before: readonly string[],
  after: readonly string[],
  comparator?: (a: string, b: string) => boolean,
): Block[] | undefined {
  const parts = diffArrays([...before], [...after], { comparator, maxEditLength: MOST_EDITS });
  if (!parts) return undefined;
  const blocks: Block[] = [];
  let [old, now] = [0, 0];
  for (const { added, removed, count } of parts) {
    const isSame = !added && !removed;
    if (isSame || blocks.at(-1)?.isSame !== false) blocks.push({ added: [], removed: [], isSame });
    const block = blocks.at(-1)!;
    if (!added) block.removed = block.removed.concat(before.slice(old, (old += count)));
    if (!removed) block.added = block.added.concat(after.slice(now, (now += count)));
  }
  return blocks;
}

/** A new line that resembles an old one, and more than any other line does, is an edit of that line. */
function editedLinesIn(block: Piece): Piece[] {
  const isSmall = block.added.length * block.removed.length <= MOST_COMPARED;
  const parts = (isSmall && blocksOf(block.removed, block.added, closestIn(block))) || [
    { ...block, isSame: false },
  ];
  return parts.flatMap((part) =>
    part.isSame ? lineByLine(part) : (blocksOf(part.removed, part.added) ?? part),
  );
}

function closestIn({ removed, added }: Piece): (old: string, now: string) => boolean {
  const unlikeness = (a: string, b: string): number => {
    const [x, y] = [a.slice(0, 300), b.slice(0, 300)];
    return distance(x, y) / Math.max(x.length, y.length);
  };
  const leastFor = (lines: string[], others: string[]): Map<string, number> =>
    new Map(lines.map((line) => [line, Math.min(...others.map((other) => unlikeness(line, other)))]));
  const [ofOld, ofNew] = [leastFor(removed, added), leastFor(added, removed)];
  return (old, now) => {
    const own = unlikeness(old, now);
    return own < 0.5 && own === ofOld.get(old) && own === ofNew.get(now);
  };
}

function lineByLine(piece: Piece): Piece[] {
  const { added, removed } = piece;
  if (removed.length > 0 && removed.length !== added.length) return [piece];
  return added.map((line, index) => ({ added: [line], removed: removed.slice(index, index + 1) }));
}

/** The new text with these hunks undone. They must be in the order of the text. */
export function withoutHunks(text: string, hunks: readonly TextHunk[]): string {
  return hunks
    .reduceRight(
      (lines, { line, added, removed }) => [
        ...lines.slice(0, line - 1),
        ...removed,
        ...lines.slice(line - 1 + added.length),
      ],
      text.split("\n"),
    )
    .join("\n");
}

/** In the form that `git apply` takes. */
export function patchBetween(path: string, from: string, to: string): string {
  return createTwoFilesPatch(`a/${path}`, `b/${path}`, from, to).replace(/^=+\n/, "");
}
