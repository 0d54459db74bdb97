/** A few of a suite's cases, for a partial run. */
import picomatch from "picomatch";
import { StillgoodError } from "../common/errors.ts";
import { unique } from "../common/values.ts";
import { quote, suggest } from "../common/words.ts";
import { familyAmong } from "../model/case.ts";
import type { Suite } from "../suite/suite.ts";

export interface Selection {
  /** Ids, or globs over them. */
  cases?: readonly string[];
  family?: string;
  /** Only these, such as those that failed last time. */
  among?: readonly string[];
  samples?: number;
}

export function withSelection(
  suite: Suite,
  { cases: patterns, family, among, samples = suite.samples }: Selection,
): Suite {
  const refuse = (problem: string): StillgoodError => new StillgoodError("bad-input", problem);
  const ids = suite.cases.map(({ id }) => id);
  const named = patterns?.flatMap((pattern) => {
    // An id may itself hold a comma, or a character that means something in a glob.
    const parts = ids.includes(pattern)
      ? [pattern]
      : pattern
          .split(/,(?![^{]*\})/)
          .map((part) => part.trim())
          .filter(Boolean);
    return parts.flatMap((part) => {
      const matches = picomatch(part, { dot: true, bash: true });
      const found = ids.includes(part) ? [part] : ids.filter((id) => matches(id));
      if (found.length > 0) return found;
      throw refuse(
        suite.skipped.some(({ id }) => id === part)
          ? `The case ${quote(part)} is skipped. Remove its \`skip\`.`
          : `No case matches ${quote(part)}. ${suggest(part, ids)}`,
      );
    });
  });
  const families = unique(suite.cases.flatMap((item) => item.family ?? []));
  const meant = family === undefined ? undefined : familyAmong(suite.cases, family);
  if (meant !== undefined && !families.includes(meant))
    throw refuse(`No case has the family ${quote(meant)}. ${suggest(meant, families)}`);
  const lists = [named, among].flatMap((list) => (list ? new Set(list) : []));
  const cases = suite.cases.filter(
    (item) => lists.every((list) => list.has(item.id)) && (meant ?? item.family) === item.family,
  );
  if (cases.length === 0) throw refuse("No case meets all of those conditions. Leave one out.");
  return { ...suite, cases, samples };
}
