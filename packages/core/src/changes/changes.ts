/** What differs between two sides, other than their scores. */
import { asText, hashOf, unique } from "../common/values.ts";
import { quote, quoteList } from "../common/words.ts";
import { settingsHash } from "../model/blanked-settings.ts";
import type { FrozenText } from "../model/frozen-text.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { isServedAnew } from "../evidence/served.ts";
import { type FrozenConfig, isGradedAlike, type Snapshot } from "../evidence/snapshot.ts";
import { diffTexts, type TextDiff } from "./text-diff.ts";

export interface Change {
  kind: "judge" | "code" | "model" | "served" | "checks" | "rule" | "price" | "fingerprint";
  text: string;
}

export function keysOf(a: object, b: object): string[] {
  return unique([...Object.keys(a), ...Object.keys(b)]);
}

export function differs(a: unknown, b: unknown): boolean {
  return a !== b && hashOf(a) !== hashOf(b) && settingsHash(a) !== settingsHash(b);
}

/** To follow the name of a setting whose two values differ. */
export function fromTo(a: unknown, b: unknown): string {
  const shown = (value: unknown): string =>
    typeof value === "number" ? String(Number(value.toPrecision(4))) : quote(asText(value));
  if (a === undefined) return `is now set to ${shown(b)}`;
  if (b === undefined) return `is no longer set (it was ${shown(a)})`;
  return `${shown(a)} → ${shown(b)}`;
}

export function settingChanges(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  return keysOf(before, after)
    .filter((key) => differs(before[key], after[key]))
    .map((key) => (key === "code" ? "its code was edited" : `${key} ${fromTo(before[key], after[key])}`));
}

export function servedChange(
  before: readonly string[] = [],
  after: readonly string[] = [],
): string | undefined {
  return isServedAnew(before, after) ? `${quoteList(before)} → ${quoteList(after)}` : undefined;
}

function textDiffs(before: Record<string, FrozenText>, after: Record<string, FrozenText>): TextDiff[] {
  return keysOf(before, after)
    .filter((name) => before[name]?.hash !== after[name]?.hash)
    .map((name) => diffTexts(after[name]?.file ?? name, before[name]?.lines, after[name]?.lines));
}

/** The prompts, the tracked files, and the files that several cases read on both sides. */
export function promptDiffsBetween(
  { config: before }: Pick<Snapshot, "config">,
  { config: after }: Pick<Snapshot, "config">,
): TextDiff[] {
  const inBoth = (own: FrozenConfig, other: FrozenConfig): Record<string, FrozenText> =>
    Object.fromEntries(Object.entries(own.sharedFiles ?? {}).filter(([path]) => other.sharedFiles?.[path]));
  return textDiffs(
    { ...inBoth(before, after), ...before.prompts },
    { ...inBoth(after, before), ...after.prompts },
  );
}

/** Format 1 did not record the code, so there it is not known to differ. */
export function isCodeEdited(
  { config: before }: Pick<Snapshot, "config">,
  { config: after }: Pick<Snapshot, "config">,
): boolean {
  return before.code !== undefined && before.code !== after.code && !differs(before.target, after.target);
}

export function targetChanges(before: Evidence, after: Evidence): Change[] {
  const settings = settingChanges(before.config.target, after.config.target);
  const prices = settingChanges(before.config.price ?? {}, after.config.price ?? {});
  const served = servedChange(before.served.target, after.served.target);
  const fingerprint = servedChange(before.served.fingerprints, after.served.fingerprints);
  const changes: (Change | false)[] = [
    settings.length > 0 && { kind: "model", text: `The target changed: ${settings.join("; ")}.` },
    isCodeEdited(before, after) && { kind: "code", text: "The target's code was edited." },
    served !== undefined && { kind: "served", text: `The served model changed: ${served}.` },
    prices.length > 0 && { kind: "price", text: `The target's \`price\` changed: ${prices.join("; ")}.` },
    fingerprint !== undefined && {
      kind: "fingerprint",
      text: `The provider's fingerprint changed: ${fingerprint}.`,
    },
  ];
  return changes.filter((change) => change !== false);
}

export function checkChanges(before: Snapshot, after: Snapshot): Change[] {
  const [was, is] = [before.config.checks, after.config.checks];
  const parts = settingChanges(before.config.reading, after.config.reading);
  let hasSuiteChange = false;
  for (const id of keysOf(was, is).filter((one) => was[one]?.hash !== is[one]?.hash)) {
    hasSuiteChange = true;
    // An edited rubric is told as a change of judge.
    if (
      before.config.rubrics[id] &&
      differs(before.config.rubrics[id], after.config.rubrics[id] ?? before.config.rubrics[id])
    )
      continue;
    parts.push(`${quote(id)} was ${!was[id] ? "added" : !is[id] ? "removed" : "edited"}`);
  }
  const entries = new Map(before.cases.map((entry) => [entry.id, entry]));
  const regraded = after.cases.filter((entry) => {
    const { id, input, rubrics } = entry;
    const old = entries.get(id);
    const isNewRubric = old?.rubrics && rubrics && differs(old.rubrics, rubrics);
    return old?.input === input && !isGradedAlike(old, entry) && !isNewRubric;
  });
  if (!hasSuiteChange && regraded.length > 0) {
    parts.push(
      `an expected answer, a check or a value that a check reads was edited in ${quoteList(regraded.map(({ id }) => id))}`,
    );
  }
  return parts.length > 0 ? [{ kind: "checks", text: `The checks changed: ${parts.join("; ")}.` }] : [];
}
