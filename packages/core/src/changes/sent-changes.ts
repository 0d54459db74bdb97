/** How the requests that an app really sent differ between two sides. Equal edits are told once. */
import { diffArrays } from "diff";
import { append, unique } from "../common/values.ts";
import { plural } from "../common/words.ts";
import { type CaseRequests, reachOfLines, type Sent } from "../evidence/sent.ts";
import { SETTINGS_ROLE, VARIABLE_MARKS } from "../model/model-call.ts";
import type { Suite } from "../suite/suite.ts";
import { isSharedWidely, publicLines, SHARED_BY } from "./public-lines.ts";
import { MOST_EDITS, type TextDiff } from "./text-diff.ts";

export interface SentChanges {
  /** How many cases were compared, and in how many of them lines that several cases share were edited. */
  compared: number;
  edited: number;
  /** What those lines belong to. */
  subjects: ("prompt" | "tools" | "model" | "parameters")[];
  /** In how many cases the first request differs in lines of the case's own, such as retrieved passages. */
  withOtherData: number;
  /** The edits that no file's diff shows already, with one diff for each number of cases reached. */
  diffs: TextDiff[];
  /** Set where `keepPrompts` would show a changed line. */
  couldShowMore?: boolean;
}

/** Neighbouring lines that changed together, by their hashes. */
interface Edit {
  removed: string[];
  added: string[];
}

/** `ids` are the cases that both sides were asked alike. Undefined where the requests are the same. */
export function sentChanges(
  suite: Suite,
  [before, after]: [Sent, Sent],
  ids: readonly string[],
  fileDiffs: readonly TextDiff[],
): SentChanges | undefined {
  const compared = ids.filter((id) => before.cases.has(id) && after.cases.has(id));
  const least = Math.min(SHARED_BY.cases, compared.length);
  const [then, now] = [reachOfLines(before), reachOfLines(after)];
  const reached = new Map<string, { edit: Edit; id: string }[]>();
  let withOtherData = 0;

  for (const id of compared) {
    const [was, is] = [before.cases.get(id)!, after.cases.get(id)!];
    const first = editsBetween(was.first, is.first).map(({ removed, added }) => ({
      removed,
      // Where the first request varies, a line that the baseline has seen is no news.
      added: was.isVarying ? added.filter((hash) => !before.shared.has(hash)) : added,
    }));
    const edits = [...first, ...laterEdits(was, is, [before, after])].map(({ removed, added }) => ({
      removed: removed.filter((hash) => (then.get(hash) ?? 0) >= least),
      added: added.filter((hash) => (now.get(hash) ?? 0) >= least),
    }));
    for (const edit of edits) {
      if (edit.removed.length + edit.added.length > 0) append(reached, JSON.stringify(edit), { edit, id });
    }
    const hasOtherData = ({ removed, added }: Edit, at: number): boolean =>
      removed.length > edits[at]!.removed.length ||
      (!was.isVarying && added.length > edits[at]!.added.length);
    if (first.some(hasOtherData)) withOtherData++;
  }
  if (reached.size + withOtherData === 0) return undefined;

  const edits = [...reached.values()].map((all) => ({
    ...all[0]!.edit,
    cases: unique(all.map(({ id }) => id)),
  }));
  const [removed, added] = [edits.flatMap((edit) => edit.removed), edits.flatMap((edit) => edit.added)];
  const texts = new Map([...shownOfBaseline(suite, before, removed), ...publicLines(suite, after, added)]);
  const lineOf = (hash: string): { role: string; text?: string } => ({
    role: (after.shared.get(hash) ?? before.shared.get(hash))!.role,
    text: texts.get(hash),
  });
  const inFiles = fileDiffs.flatMap(({ lines }) => lines.filter((line) => /^[+-]/.test(line))).join("\n");
  const isInFileDiff = (hash: string): boolean =>
    inFiles !== "" &&
    (texts
      .get(hash)
      ?.split(VARIABLE_MARKS)
      .every((piece) => inFiles.includes(piece.trim())) ??
      false);
  const unseen = edits.filter((edit) => ![...edit.removed, ...edit.added].every(isInFileDiff));
  const isWithheld = (hash: string): boolean =>
    !texts.has(hash) && isSharedWidely(Math.max(then.get(hash) ?? 0, now.get(hash) ?? 0), suite);

  return {
    compared: compared.length,
    edited: unique(edits.flatMap(({ cases }) => cases)).length,
    subjects: unique([...removed, ...added].map((hash) => subjectOf(lineOf(hash)))),
    withOtherData,
    diffs: [...Map.groupBy(unseen, ({ cases }) => cases.length)]
      .sort(([a], [b]) => b - a)
      .map(([cases, same]) => ({
        name: `Sent to the model, in ${plural(cases, "case")}`,
        lines: diffLines(same.flatMap((edit) => signedLines(edit, lineOf))),
      })),
    couldShowMore:
      (!suite.keepPrompts && suite.keepReplies && [...removed, ...added].some(isWithheld)) || undefined,
  };
}

/** A baseline holds only texts that may be shown. A run that stands in for one holds all. */
function shownOfBaseline(suite: Suite, sent: Sent, hashes: readonly string[]): Map<string, string> {
  if (!sent.isScreened) return publicLines(suite, sent, hashes);
  return new Map(
    hashes.flatMap((hash) => {
      const text = sent.shared.get(hash)?.text;
      return text === undefined ? [] : [[hash, text] as const];
    }),
  );
}

/** Which later calls an app makes depends on the model's replies. So a line counts only if the other side has it nowhere. */
function laterEdits(was: CaseRequests, is: CaseRequests, [before, after]: [Sent, Sent]): Edit[] {
  return editsBetween(was.later, is.later).map(({ removed, added }) => ({
    removed: removed.filter((hash) => !after.shared.has(hash)),
    added: added.filter((hash) => !before.shared.has(hash)),
  }));
}

function editsBetween(before: string[], after: string[]): Edit[] {
  const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS });
  if (!changes) return [{ removed: before, added: after }];
  const edits: Edit[] = [{ removed: [], added: [] }];
  for (const { added, removed, value } of changes) {
    if (added || removed) edits.at(-1)![added ? "added" : "removed"].push(...value);
    else edits.push({ removed: [], added: [] });
  }
  return edits;
}

function subjectOf({ role, text = "" }: { role: string; text?: string }): SentChanges["subjects"][number] {
  if (role === "tools" || (role === SETTINGS_ROLE && text.startsWith("tools."))) return "tools";
  if (role === SETTINGS_ROLE) return text.startsWith("model: ") ? "model" : "parameters";
  return role === "format" ? "parameters" : "prompt";
}

interface SignedLine {
  sign: string;
  role: string;
  text?: string;
}

function signedLines(
  { removed, added }: Edit,
  lineOf: (hash: string) => Omit<SignedLine, "sign">,
): SignedLine[] {
  const lines = [
    ...removed.map((hash) => ({ sign: "-", ...lineOf(hash) })),
    ...added.map((hash) => ({ sign: "+", ...lineOf(hash) })),
  ];
  return [...Map.groupBy(lines, ({ role }) => role).values()].flat();
}

/** Under a heading for each role. Lines that may not be shown are counted. */
function diffLines(lines: readonly SignedLine[]): string[] {
  const drawn: string[] = [];
  let withheld = 0;
  for (const [at, { sign, role, text }] of lines.entries()) {
    if (role !== lines[at - 1]?.role) drawn.push(`@@ ${role} @@`);
    const next = lines[at + 1];
    if (text !== undefined) drawn.push(sign + text);
    else if (next?.sign === sign && next.role === role && next.text === undefined) withheld++;
    else {
      drawn.push(`${sign}(${plural(withheld + 1, "line")}, not shown)`);
      withheld = 0;
    }
  }
  return drawn;
}
