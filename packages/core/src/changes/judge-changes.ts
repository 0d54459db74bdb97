/** Whether a judge, the revision that serves it, or a rubric has changed. */
import { hashOf } from "../common/values.ts";
import { quote, quoteList } from "../common/words.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import { type Change, differs, fromTo, servedChange, settingChanges } from "./changes.ts";
import { diffTexts, type TextDiff } from "./text-diff.ts";

interface Edit {
  text: string;
  diff?: TextDiff;
}

/** A first judge, or the last one's removal, is a change of checks and not of judge. */
export function judgeChanges(before: Evidence, after: Evidence): { changes: Change[]; diffs: TextDiff[] } {
  const ownRubrics = new Map(before.cases.map(({ id, input, rubrics }) => [id + input, rubrics]));
  const edits = [
    ...Object.keys(after.config.judges).flatMap((name) => judgeEdits(name, before, after)),
    ...rubricEdits(before.config.rubrics, after.config.rubrics),
    ...after.cases.flatMap(({ id, input, rubrics }) =>
      rubrics ? rubricEdits(ownRubrics.get(id + input) ?? {}, rubrics, id) : [],
    ),
  ];
  const [oldNames, newNames] = [Object.keys(before.config.judges), Object.keys(after.config.judges)];
  const isSwap =
    oldNames.some((name) => !newNames.includes(name)) && newNames.some((name) => !oldNames.includes(name));
  if (edits.length === 0 && isSwap)
    edits.push({ text: `The judges changed: ${quoteList(oldNames)} → ${quoteList(newNames)}.` });
  return {
    changes: edits.map(({ text }) => ({ kind: "judge", text })),
    diffs: edits.flatMap(({ diff }) => diff ?? []),
  };
}

function judgeEdits(name: string, before: Evidence, after: Evidence): Edit[] {
  const [was, is] = [before.config.judges[name], after.config.judges[name]];
  if (!was || !is) return [];
  const parts = settingChanges(was.settings, is.settings);
  const served = servedChange(before.served.judges[name], after.served.judges[name]);
  if (served) parts.push(`served as ${served}`);
  const diff =
    was.prompt.hash === is.prompt.hash
      ? undefined
      : diffTexts(`prompt of the judge ${name}`, was.prompt.lines, is.prompt.lines);
  if (diff) parts.push("its prompt was edited");
  const routes = [before.config.routes[name], after.config.routes[name]] as const;
  if (differs(...routes)) parts.push(`its fallback by family ${fromTo(...routes)}`);
  return parts.length > 0 ? [{ text: `The judge ${quote(name)} changed: ${parts.join("; ")}.`, diff }] : [];
}

function rubricEdits(
  before: FrozenConfig["rubrics"],
  after: FrozenConfig["rubrics"],
  caseId?: string,
): Edit[] {
  // Matched by content first, so that moving or renaming a check is no change, and hides none.
  const missingFrom = (other: FrozenConfig["rubrics"], rubrics: FrozenConfig["rubrics"]) => {
    const hashes = new Set(Object.values(other).map(hashOf));
    return new Map(Object.entries(rubrics).filter(([, rubric]) => !hashes.has(hashOf(rubric))));
  };
  const [gone, come] = [missingFrom(after, before), missingFrom(before, after)];
  const spare = [...gone].flatMap(([check, rubric]) => (come.has(check) ? [] : [rubric]));
  return [...come].flatMap(([check, is]) => {
    const was = gone.get(check) ?? spare.shift();
    if (!was) return [];
    const parts = settingChanges(
      { judge: was.judge, revision: was.revision },
      { judge: is.judge, revision: is.revision },
    );
    const diff =
      was.hash === is.hash ? undefined : diffTexts(`rubric of ${caseId ?? check}`, was.lines, is.lines);
    if (diff) parts.push("its text was edited");
    const name = quote(check) + (caseId === undefined ? "" : ` of the case ${quote(caseId)}`);
    return parts.length > 0 ? [{ text: `The rubric ${name} changed: ${parts.join("; ")}.`, diff }] : [];
  });
}
