import { structuredPatch } from "diff";

export interface TextDiff {
  name: string;
  /** Each starts with a space, +, - or @@. */
  lines: string[];
}

/** Past this many changed lines the search for the shortest diff is slow, and nobody would read it. */
export const MOST_EDITS = 1000;

export function diffTexts(
  name: string,
  before: readonly string[] = [],
  after: readonly string[] = [],
): TextDiff {
  const joined = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");
  const patch = structuredPatch("", "", joined(before), joined(after), "", "", {
    context: 2,
    maxEditLength: MOST_EDITS,
  });
  if (patch)
    return { name, lines: patch.hunks.flatMap((hunk) => [`@@ line ${hunk.newStart} @@`, ...hunk.lines]) };
  const only = (lines: readonly string[], other: readonly string[], sign: string): string[] => {
    const shared = new Set(other);
    return lines.filter((line) => !shared.has(line)).map((line) => sign + line);
  };
  return {
    name,
    lines: [
      "@@ rewritten: only removed and added lines are shown @@",
      ...only(before, after, "-"),
      ...only(after, before, "+"),
    ],
  };
}
