/** A judge's measured agreement with its oracle, and what follows from it for each family. */
import { resolve } from "node:path";
import { readText } from "../common/files.ts";
import { count, exceeds, rounded, sum } from "../common/numbers.ts";
import { hashOf } from "../common/values.ts";
import { formatSchema } from "../model/format.ts";
import type { Finding } from "../model/verdict.ts";
import { judgeIdentity } from "./identity.ts";
import { disagreementLimits, type Judge, type JudgedSuite, rubricsFor } from "./judge.ts";
import * as z from "zod";

export const MIN_LABELS = 20;
/** Of `pass` labels, and of `fail` labels. With fewer, a judge that always says one thing would agree too. */
const MIN_LABELS_A_SIDE = 3;

const LEAST_KAPPA = 0.3;

const familySchema = z.object({
  family: z.string().nullable(),
  agreed: z.int(),
  of: z.int(),
  /** The 95% interval of the agreement. */
  interval: z.tuple([z.number(), z.number()]),
  kappa: z.number().nullable(),
  /** How many labels say `pass` and `fail`, and how many of each it agreed with. Format 1 has none. */
  sides: z.record(z.enum(["pass", "fail"]), z.object({ agreed: z.int(), of: z.int() })).optional(),
  falsePasses: z.int(),
  falseFails: z.int(),
  unreadable: z.int(),
  /** For one judged output. */
  costUsd: z.number().nullable(),
  action: z.enum(["keep", "fallback", "block"]),
});
export type FamilyAudit = z.output<typeof familySchema>;

export const auditSchema = z.object({
  format: formatSchema,
  name: z.string(),
  /** Covers the judge, its rubrics and its oracle. Under another binding the audit is stale. */
  binding: z.string(),
  auditedAt: z.string(),
  note: z.string().optional(),
  served: z.array(z.string()),
  families: z.array(familySchema),
});
export type Audit = z.output<typeof auditSchema>;

export function bindingOf(judge: Judge, suite: JudgedSuite): string {
  const rubrics = rubricsFor(judge, suite.rubrics, suite.judges).map(({ hash, threshold }) => [
    hash,
    threshold,
  ]);
  const { oracle } = judge;
  const source =
    oracle && "labels" in oracle
      ? judge.labelFiles.map((path) => readText(resolve(suite.directory, path)).trim()).join("\n")
      : oracle && judgeIdentity(suite.judges[oracle.judge] ?? judge);
  return hashOf([judgeIdentity(judge), rubrics, source]);
}

export interface AuditedOutput {
  label: "pass" | "fail";
  status: Finding["status"];
  costUsd: number | undefined;
}

export function auditFamily(
  family: string | null,
  outputs: readonly AuditedOutput[],
  judge: Judge,
): FamilyAudit {
  const of = outputs.length;
  const tally = (label: string, status: string): number =>
    count(outputs, (one) => one.label === label && one.status === status);
  const agreed = tally("pass", "pass") + tally("fail", "fail");
  const [falsePasses, falseFails] = [tally("fail", "pass"), tally("pass", "fail")];
  const byChance =
    sum(
      ["pass", "fail"].map(
        (side) => count(outputs, (one) => one.label === side) * count(outputs, (one) => one.status === side),
      ),
    ) /
    of ** 2;
  const costs = outputs.flatMap(({ costUsd }) => costUsd ?? []);
  const side = (label: string): { agreed: number; of: number } => ({
    agreed: tally(label, label),
    of: count(outputs, (one) => one.label === label),
  });
  const figures = {
    family,
    agreed,
    of,
    interval: wilsonInterval(agreed, of),
    kappa: byChance < 1 ? rounded((agreed / of - byChance) / (1 - byChance)) : null,
    sides: { pass: side("pass"), fail: side("fail") },
    falsePasses,
    falseFails,
    unreadable: of - agreed - falsePasses - falseFails,
    costUsd: of > 0 && costs.length === of ? rounded(sum(costs) / of) : null,
  };
  return { ...figures, action: isApproved(figures, judge) ? "keep" : judge.fallback ? "fallback" : "block" };
}

function wilsonInterval(hits: number, of: number): [number, number] {
  if (of === 0) return [0, 1];
  const z2 = 1.96 ** 2;
  const centre = (hits + z2 / 2) / (of + z2);
  const reach = Math.sqrt(z2 * ((hits * (of - hits)) / of + z2 / 4)) / (of + z2);
  return [Number((centre - reach).toFixed(3)) + 0, Number((centre + reach).toFixed(3))];
}

function isApproved(audit: Omit<FamilyAudit, "action">, judge: Judge): boolean {
  const { family, agreed, of } = audit;
  const limits = disagreementLimits(judge);
  return (
    of >= MIN_LABELS &&
    !exceeds((of - agreed) / of, limits[family ?? ""] ?? limits[""]!) &&
    !oneSidedness(audit)
  );
}

/** Why an audit does not show that its judge can say both yes and no, if it does not. */
export function oneSidedness({ sides, kappa }: Pick<FamilyAudit, "sides" | "kappa">): string | undefined {
  // Kappa is 0 for a judge that always says the same, and has no value where the labels do.
  if (!sides)
    return (kappa ?? 0) > LEAST_KAPPA
      ? undefined
      : "it agrees too little with both the pass and the fail labels";
  for (const [label, { agreed, of }] of Object.entries(sides)) {
    if (of < MIN_LABELS_A_SIDE) return `under ${MIN_LABELS_A_SIDE} labels say ${label}`;
    if (2 * agreed <= of) return `it agrees with only ${agreed} of the ${of} labels that say ${label}`;
  }
  return undefined;
}

/** Cases without a family could be of any, so without labels of their own they need every family approved. */
export function approves(audit: Audit, family: string | undefined, judge: Judge): boolean {
  const own = audit.families.find((one) => one.family === (family ?? null));
  if (own) return isApproved(own, judge);
  return (
    family === undefined && audit.families.length > 0 && audit.families.every((one) => isApproved(one, judge))
  );
}
