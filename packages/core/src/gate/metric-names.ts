import { quote } from "../common/words.ts";
import type { GateName } from "../suite/gate-config.ts";

/** What messages call the metrics whose keys are not plain words. */
const NAMES: Record<string, string> = {
  passRate: "pass rate",
  preference: "win rate",
  f1: "F1",
  macroF1: "macro F1",
  collapses: "cases that stopped passing",
  unusable: "unusable replies",
  malformed: "malformed replies",
  refused: "refused replies",
  truncated: "truncated replies",
  errors: "calls with an error",
  unjudged: "unjudged replies",
  cost: "cost per sample",
};

export function metricName(key: string): string {
  return Object.hasOwn(NAMES, key) ? NAMES[key]! : key;
}

/** For a text that starts with a metric's key, as each line of a baseline's stored `gaveUp` does. */
export function withMetricName(text: string): string {
  return text.replace(/^\w+/, metricName);
}

/** The metric's key and the family, as a baseline stores them. */
export function gateLabel({ metric, family }: GateName): string {
  return typeof family === "string" ? `${metric} of ${quote(family)}` : metric;
}
