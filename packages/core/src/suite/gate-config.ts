import * as z from "zod";
import { amount, label, nonEmpty, settings } from "../common/schema.ts";

export const METRICS = [
  "passRate",
  "score",
  "preference",
  "accuracy",
  "precision",
  "recall",
  "f1",
  "macroF1",
  "unusable",
  "malformed",
  "refused",
  "truncated",
  "errors",
  "unjudged",
  "cost",
  "latency",
] as const;
export type Metric = (typeof METRICS)[number];

/** Each has a gate by default, overall and for each family. */
export const LOSS_METRICS: readonly Metric[] = ["unusable", "errors", "unjudged"];

export const gateSchema = settings({
  metric: z.enum(METRICS),
  family: label.optional(),
  check: nonEmpty
    .optional()
    .describe("For `score` or `preference`: the id of one check. Default: each of them."),
  floor: amount.optional(),
  ceiling: amount.optional(),
  tolerance: amount.optional().describe("How much worse than the baseline is still fine. Default: 0.02."),
});
export type GateConfig = z.output<typeof gateSchema>;

/** Token counts and response times swing far more between two honest runs than quality does. */
export function defaultTolerance(metric: Metric): number {
  return metric === "latency" ? 0.25 : metric === "cost" ? 0.1 : 0.02;
}

/** What tells one gate from another. */
export interface GateName {
  metric: string;
  family?: string | null;
  check?: string;
}

export function gateKey({ metric, family, check }: GateName): string {
  return JSON.stringify([metric, family ?? null, check ?? null]);
}

export function isOverallPassRate({ metric, family, check }: GateName): boolean {
  return metric === "passRate" && (family ?? check) === undefined;
}

/** A suite has many such gates, and while they hold they tell a reader nothing. */
export function isShownOnlyWhenOpen(gate: GateName & { floor?: number; ceiling?: number }): boolean {
  const { metric, family, check, floor, ceiling } = gate;
  if ((floor ?? ceiling) !== undefined) return false;
  return (
    metric === "collapses" ||
    metric === "errors" ||
    metric === "unjudged" ||
    (metric === "unusable" && Boolean(family)) ||
    (metric === "passRate" && check !== undefined)
  );
}
