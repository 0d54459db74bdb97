/** What differs between two sides, other than their scores. */
import { asText, hashOf, unique } from "../common/values.ts";
import { quote, quoteList } from "../common/words.ts";
import type { Evidence } from "../run/run.ts";
import type { FrozenText, Rules, Snapshot } from "../suite/setup.ts";
import { defaultTolerance, gateKey } from "./gates.ts";
import { diffTexts, type TextDiff } from "./text-diff.ts";

export interface Change {
  kind: "judge" | "model" | "served" | "checks" | "rule" | "fingerprint";
  text: string;
}

type Described = Pick<Evidence, "setup" | "served">;

function keysOf(a: object, b: object): string[] {
  return unique([...Object.keys(a), ...Object.keys(b)]);
}

function differs(a: unknown, b: unknown): boolean {
  return a !== b && hashOf(a) !== hashOf(b);
}

function fromTo(a: unknown, b: unknown): string {
  const shown = (value: unknown): string =>
    value === undefined
      ? "unset"
      : typeof value === "number"
        ? String(Number(value.toPrecision(4)))
        : quote(asText(value));
  return `${shown(a)} → ${shown(b)}`;
}

function settingChanges(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  return keysOf(before, after)
    .filter((key) => differs(before[key], after[key]))
    .map((key) => (key === "code" ? "its code was edited" : `${key} ${fromTo(before[key], after[key])}`));
}

/** Only a revision that is new counts: a short run may meet just one of several that the baseline met. */
function servedChange(before: readonly string[] = [], after: readonly string[] = []): string | undefined {
  const isNew = before.length > 0 && after.some((model) => !before.includes(model));
  return isNew ? `${quoteList(before)} → ${quoteList(after)}` : undefined;
}

export function textDiffs(before: Record<string, FrozenText>, after: Record<string, FrozenText>): TextDiff[] {
  return keysOf(before, after)
    .filter((name) => before[name]?.hash !== after[name]?.hash)
    .map((name) => diffTexts(after[name]?.file ?? name, before[name]?.lines, after[name]?.lines));
}

export function targetChanges(before: Described, after: Described): Change[] {
  const settings = settingChanges(before.setup.target, after.setup.target);
  const served = servedChange(before.served.target, after.served.target);
  const fingerprint = servedChange(before.served.fingerprints, after.served.fingerprints);
  const changes: (Change | false)[] = [
    settings.length > 0 && { kind: "model", text: `The target changed: ${settings.join("; ")}.` },
    served !== undefined && { kind: "served", text: `The served model changed: ${served}.` },
    fingerprint !== undefined && {
      kind: "fingerprint",
      text: `The provider's fingerprint changed: ${fingerprint}.`,
    },
  ];
  return changes.filter((change) => change !== false);
}

/** The judges that answer as another revision now, under whatever name. */
export function judgesServedAnew(before: Described, after: Described): string[] {
  return Object.keys(after.served.judges).filter((name) =>
    servedChange(before.served.judges[name], after.served.judges[name]),
  );
}

/** A first judge, or the last one's removal, changes the checks but swaps no ruler. */
export function judgeChanges(before: Described, after: Described): { changes: Change[]; diffs: TextDiff[] } {
  const [was, is] = [before.setup, after.setup];
  const texts: string[] = [];
  const diffs: TextDiff[] = [];
  for (const [name, judge] of Object.entries(is.judges)) {
    const old = was.judges[name];
    if (!old) continue;
    const served = servedChange(before.served.judges[name], after.served.judges[name]);
    const parts = [
      ...settingChanges(old.settings, judge.settings),
      ...(served ? [`served as ${served}`] : []),
    ];
    if (old.prompt.hash !== judge.prompt.hash) {
      parts.push("its prompt was edited");
      diffs.push(diffTexts(`prompt of the judge ${name}`, old.prompt.lines, judge.prompt.lines));
    }
    if (differs(was.routes[name], is.routes[name]))
      parts.push(`families sent elsewhere ${fromTo(was.routes[name], is.routes[name])}`);
    if (parts.length > 0) texts.push(`The judge ${quote(name)} changed: ${parts.join("; ")}.`);
  }
  for (const [check, rubric] of Object.entries(is.rubrics)) {
    const old = was.rubrics[check];
    if (!old) continue;
    const parts = settingChanges(
      { judge: old.judge, revision: old.revision },
      { judge: rubric.judge, revision: rubric.revision },
    );
    if (old.hash !== rubric.hash) {
      parts.push("its text was edited");
      diffs.push(diffTexts(`rubric of ${check}`, old.lines, rubric.lines));
    }
    if (parts.length > 0) texts.push(`The rubric ${quote(check)} changed: ${parts.join("; ")}.`);
  }
  const [oldNames, newNames] = [Object.keys(was.judges), Object.keys(is.judges)];
  if (
    texts.length === 0 &&
    oldNames.some((name) => !is.judges[name]) &&
    newNames.some((name) => !was.judges[name])
  ) {
    texts.push(`The judges changed: ${quoteList(oldNames)} → ${quoteList(newNames)}.`);
  }
  return { changes: texts.map((text) => ({ kind: "judge", text })), diffs };
}

export function checkChanges(before: Snapshot, after: Snapshot): Change[] {
  const [was, is] = [before.setup.checks, after.setup.checks];
  const parts = settingChanges(before.setup.reading, after.setup.reading);
  let hasSuiteChange = false;
  for (const id of keysOf(was, is).filter((one) => was[one]?.hash !== is[one]?.hash)) {
    hasSuiteChange = true;
    // An edited rubric is told as a change of judge.
    if (
      before.setup.rubrics[id] &&
      differs(before.setup.rubrics[id], after.setup.rubrics[id] ?? before.setup.rubrics[id])
    )
      continue;
    parts.push(`${quote(id)} was ${!was[id] ? "added" : !is[id] ? "removed" : "edited"}`);
  }
  const entries = new Map(before.cases.map((entry) => [entry.id, entry]));
  const regraded = after.cases.filter(
    ({ id, input, grading }) => entries.get(id)?.input === input && entries.get(id)?.grading !== grading,
  );
  if (!hasSuiteChange && regraded.length > 0) {
    parts.push(`the expected answer or own checks of ${quoteList(regraded.map(({ id }) => id))} were edited`);
  }
  return parts.length > 0 ? [{ kind: "checks", text: `The checks changed: ${parts.join("; ")}.` }] : [];
}

/** A rule's name, its two values, and whether a higher value lets more through. */
type Setting = [name: string, before: number | undefined, after: number | undefined, higherIsLooser: boolean];

export function ruleChanges(before: Snapshot, after: Snapshot): Change[] {
  const [was, is] = [before.setup.rules, after.setup.rules];
  const settings: Setting[] = [
    ["samples", was.samples, is.samples, false],
    ["minAgreement", was.minAgreement, is.minAgreement, false],
    ["caseTolerance", was.caseTolerance, is.caseTolerance, true],
    ["coverage.minCases", was.coverage.minCases, is.coverage.minCases, false],
    ["coverage.maxLost", was.coverage.maxLost, is.coverage.maxLost, true],
    ...gateSettings(was.gates, is.gates),
    ...thresholdSettings(before, after),
  ];
  const texts = settings
    .filter(([, from, to]) => from !== to)
    .map(([name, from, to, higherIsLooser]) => {
      const isLooser = to === undefined || (from !== undefined && to > from === higherIsLooser);
      return `Rule change (${isLooser ? "looser" : "stricter"}): ${name} ${fromTo(from, to)}.`;
    });
  const families = new Map(before.cases.map(({ id, family }) => [id, family]));
  const regrouped = after.cases
    .filter(({ id, family }) => families.has(id) && families.get(id) !== family)
    .map(({ id }) => id);
  if (regrouped.length > 0) texts.push(`Rule change: ${quoteList(regrouped)} moved to another family.`);
  return unique(texts).map((text) => ({ kind: "rule", text }));
}

function gateSettings(before: Rules["gates"], after: Rules["gates"]): Setting[] {
  return [...before, ...after].flatMap((gate): Setting[] => {
    const { metric, family, check } = gate;
    const [was, is] = [before, after].map((gates) => gates.find((other) => gateKey(other) === gateKey(gate)));
    const isDefault =
      metric === "passRate" || ((metric === "score" || metric === "unusable") && family === undefined);
    const tolerance = (listed: typeof was): number | undefined =>
      listed || isDefault ? (listed?.tolerance ?? defaultTolerance(metric)) : undefined;
    const name = [
      metric,
      ...[check, family].flatMap((part) => (part === undefined ? [] : [quote(part)])),
    ].join(" ");
    return [
      [`the floor of ${name}`, was?.floor, is?.floor, false],
      [`the ceiling of ${name}`, was?.ceiling, is?.ceiling, true],
      [`the tolerance of ${name}`, tolerance(was), tolerance(is), true],
    ];
  });
}

function thresholdSettings(before: Snapshot, after: Snapshot): Setting[] {
  const entries = new Map(before.cases.map((entry) => [entry.id, entry]));
  return after.cases.flatMap(({ id, thresholds = {} }) => {
    const old = entries.get(id)?.thresholds ?? {};
    return Object.entries(thresholds).flatMap(([check, { threshold, not = false }]): Setting[] =>
      old[check] && old[check].threshold !== threshold
        ? [[`the threshold of ${quote(check)}`, old[check].threshold, threshold, not]]
        : [],
    );
  });
}
