/** A judge's measured agreement with its oracle, and what follows from it for each family. */
import { resolve } from "node:path";
import * as z from "zod";
import { readText } from "../../common/files.ts";
import { count, exceeds, rounded, sum } from "../../common/numbers.ts";
import { hashOf, unique } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import type { Check, CheckOf } from "../../suite/checks.ts";
import { disagreementLimits, judgeIdentity, type Setup } from "../../suite/setup.ts";
import type { Judge, Suite } from "../../suite/suite.ts";
import { judgeChain } from "../../suite/validate.ts";
import type { Finding } from "../verdict.ts";
import { HUMAN } from "./reviews.ts";

export const MIN_LABELS = 20;

const familySchema = z.object({
  family: z.string().nullable(),
  agreed: z.int(),
  of: z.int(),
  /** The 95% interval of the agreement. */
  interval: z.tuple([z.number(), z.number()]),
  kappa: z.number().nullable(),
  falsePasses: z.int(),
  falseFails: z.int(),
  unreadable: z.int(),
  /** For one judged output. */
  costUsd: z.number().nullable(),
  action: z.enum(["keep", "fallback", "block"]),
});
export type FamilyAudit = z.output<typeof familySchema>;

export const auditSchema = z.object({
  format: z.literal(1),
  name: z.string(),
  /** Covers the judge, its rubrics and its oracle. Under another binding the audit is stale. */
  binding: z.string(),
  auditedAt: z.string(),
  note: z.string().optional(),
  served: z.array(z.string()),
  families: z.array(familySchema),
});
export type Audit = z.output<typeof auditSchema>;

/** The rubric checks that a judge can come to decide, as their first judge or as a fallback. */
export function checksOf(judge: Judge, checks: readonly Check[], { judges }: Suite): CheckOf<"rubric">[] {
  return checks
    .filter((check) => check.type === "rubric")
    .filter((check) => judgeChain(judges[check.judge] ?? judge, judges).includes(judge));
}

export function bindingOf(judge: Judge, suite: Suite): string {
  const rubrics = checksOf(judge, suite.checks, suite).map(({ hash, threshold }) => [hash, threshold]);
  const { oracle } = judge;
  const source =
    oracle && "labels" in oracle
      ? readText(resolve(suite.directory, oracle.labels)).trim()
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
  return {
    family,
    agreed,
    of,
    interval: wilsonInterval(agreed, of),
    kappa: byChance < 1 ? rounded((agreed / of - byChance) / (1 - byChance)) : null,
    falsePasses,
    falseFails,
    unreadable: of - agreed - falsePasses - falseFails,
    costUsd: of > 0 && costs.length === of ? rounded(sum(costs) / of) : null,
    action: isApproved({ family, agreed, of }, judge) ? "keep" : judge.fallback ? "fallback" : "block",
  };
}

function wilsonInterval(hits: number, of: number): [number, number] {
  if (of === 0) return [0, 1];
  const z2 = 1.96 ** 2;
  const centre = (hits + z2 / 2) / (of + z2);
  const reach = Math.sqrt(z2 * ((hits * (of - hits)) / of + z2 / 4)) / (of + z2);
  return [Number((centre - reach).toFixed(3)) + 0, Number((centre + reach).toFixed(3))];
}

function isApproved(
  { family, agreed, of }: Pick<FamilyAudit, "family" | "agreed" | "of">,
  judge: Judge,
): boolean {
  const limits = disagreementLimits(judge);
  return of >= MIN_LABELS && !exceeds((of - agreed) / of, limits[family ?? ""] ?? limits[""]!);
}

/** Cases without a family could be of any, so without labels of their own they need every family approved. */
function approves(audit: Audit, family: string | undefined, judge: Judge): boolean {
  const own = audit.families.find((one) => one.family === (family ?? null));
  if (own) return isApproved(own, judge);
  return (
    family === undefined && audit.families.length > 0 && audit.families.every((one) => isApproved(one, judge))
  );
}

export interface Routing {
  routes: Setup["routes"];
  /** Why judged results cannot be trusted yet. Each names the command that mends it. */
  blocks: string[];
  /** The judges whose audit is missing or stale. */
  unaudited: string[];
}

/** Sends each family to the first judge in its chain that is approved for it, by today's `maxDisagreement`. */
export function routingOf(suite: Suite, audits: readonly Audit[]): Routing {
  const routing: Routing = { routes: {}, blocks: [], unaudited: [] };
  if (!Object.values(suite.judges).some((judge) => judge.oracle)) return routing;
  const current = Object.values(suite.judges).flatMap((judge) =>
    audits.filter(
      ({ name, binding }) => judge.oracle && name === judge.name && binding === bindingOf(judge, suite),
    ),
  );

  const decider = (judge: Judge, family: string | undefined): string => {
    if (!judge.oracle) return judge.name;
    const audit = current.find(({ name }) => name === judge.name);
    if (!audit) {
      const state = audits.some(({ name }) => name === judge.name)
        ? "is stale: the judge, its rubric or its oracle has changed"
        : "is missing";
      routing.unaudited.push(judge.name);
      routing.blocks.push(`The audit of the judge ${quote(judge.name)} ${state}. ${RENEW_AUDIT}`);
    } else if (!approves(audit, family, judge)) {
      if (judge.fallback === HUMAN) return HUMAN;
      const fallback = suite.judges[judge.fallback ?? ""];
      if (fallback) return decider(fallback, family);
      routing.blocks.push(
        `The judge ${quote(judge.name)} is not approved for ${family ? `the family ${quote(family)}` : "cases without a family"}: ` +
          `it disagrees with its oracle too often, or has under ${MIN_LABELS} labels. ` +
          "Give it a `fallback`, or mend it and run `stillgood judge audit`.",
      );
    }
    return judge.name;
  };

  for (const judge of Object.values(suite.judges)) {
    const judged = suite.cases.filter(({ checks }) =>
      checks.some((check) => check.type === "rubric" && check.judge === judge.name),
    );
    for (const family of unique(judged.map((item) => item.family))) {
      const name = decider(judge, family);
      if (name !== judge.name)
        routing.routes[judge.name] = { ...routing.routes[judge.name], [family ?? ""]: name };
    }
  }
  return { ...routing, blocks: unique(routing.blocks), unaudited: unique(routing.unaudited) };
}

const RENEW_AUDIT = "Run `stillgood judge audit` and commit the result.";

/** An audit holds for the revision that it measured, not for whatever is served under the same name later. */
export function outdatedAudits(
  suite: Suite,
  audits: readonly Audit[],
  served: Record<string, string[]>,
): Map<string, string> {
  return new Map(
    audits.flatMap(({ name, served: audited }) => {
      const other = suite.judges[name]?.oracle && served[name]?.find((model) => !audited.includes(model));
      return other
        ? [
            [
              name,
              `The judge ${quote(name)} is now served as ${quote(other)}, so its audit is stale. ${RENEW_AUDIT}`,
            ],
          ]
        : [];
    }),
  );
}
