/** Edits to thresholds, tolerances and gates, each labelled looser or stricter. */
import { unique } from "../common/values.ts";
import { quote, quoteList } from "../common/words.ts";
import type { Rules, Snapshot } from "../evidence/snapshot.ts";
import { defaultTolerance, gateKey, LOSS_METRICS } from "../suite/gate-config.ts";
import { type Change, fromTo, keysOf } from "./changes.ts";

/** A rule's name, its two values, and whether a higher value lets more through. */
type Setting = [name: string, before: number | undefined, after: number | undefined, higherIsLooser: boolean];

export function ruleChanges(before: Snapshot, after: Snapshot): Change[] {
  const [was, is] = [before.config.rules, after.config.rules];
  const settings: Setting[] = [
    ["samples", was.samples, is.samples, false],
    ["minAgreement", was.minAgreement, is.minAgreement, false],
    ["caseTolerance", was.caseTolerance, is.caseTolerance, true],
    ["coverage.minCases", was.coverage.minCases, is.coverage.minCases, false],
    ["coverage.maxLost", was.coverage.maxLost, is.coverage.maxLost, true],
    ...gateSettings(was.gates, is.gates),
    ...thresholdSettings(before, after),
    ...auditSettings(before, after),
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

export function skipChanges(ids: readonly string[]): Change[] {
  return ids.length > 0
    ? [{ kind: "rule", text: `Rule change (looser): newly skipped, ${quoteList(ids)}.` }]
    : [];
}

function gateSettings(before: Rules["gates"], after: Rules["gates"]): Setting[] {
  return [...before, ...after].flatMap((gate): Setting[] => {
    const { metric, family, check } = gate;
    const [was, is] = [before, after].map((gates) => gates.find((other) => gateKey(other) === gateKey(gate)));
    const isDefault =
      ["passRate", ...LOSS_METRICS].includes(metric) || (metric === "score" && family === undefined);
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

/** A judge that loses its oracle has no limit at all. */
function auditSettings({ config: before }: Snapshot, { config: after }: Snapshot): Setting[] {
  const kept = Object.keys(after.judges).filter((name) => before.judges[name]);
  return kept.flatMap((name) => {
    const [was = {}, is = {}] = [before.rules.maxDisagreement[name], after.rules.maxDisagreement[name]];
    return keysOf(was, is).map((family): Setting => [
      `the maxDisagreement of ${quote(name)}${family && ` in ${quote(family)}`}`,
      was[family] ?? was[""],
      is[family] ?? is[""],
      true,
    ]);
  });
}
