/** A suite as it stood at one moment: what runs and baselines keep, so that any two can be compared. */
import * as z from "zod";
import { hashOf, mapValues } from "../common/values.ts";
import { SECRET_NAME } from "../targets/secrets.ts";
import { isPositive } from "../verdicts/answer.ts";
import { BUILT_IN_PROMPT } from "../verdicts/judges/prompt.ts";
import type { ScoreRule } from "../verdicts/scores.ts";
import type { Case } from "./cases.ts";
import { type Check, thresholdOf } from "./checks.ts";
import { METRICS } from "./suite-schema.ts";
import type { Judge, Suite } from "./suite.ts";
import type { TargetConfig } from "./target-schema.ts";
import { allChecks, judgeChain } from "./validate.ts";

const DEFAULT_MAX_DISAGREEMENT = 0.15;

/** Line by line, so that `git diff` shows an edit to one line as one line. */
const frozenText = z.object({ file: z.string().optional(), hash: z.string(), lines: z.array(z.string()) });
export type FrozenText = z.output<typeof frozenText>;

const rubrics = z.record(
  z.string(),
  frozenText.extend({ judge: z.string(), revision: z.string().optional() }),
);
const identity = z.record(z.string(), z.unknown());
const maybeNumber = z.number().optional();

export const setupSchema = z.object({
  configHash: z.string(),
  manifestHash: z.string(),
  prompts: z.record(z.string(), frozenText),
  target: identity,
  /** The suite's own price for the target. It changes no answer, so no hash covers it. */
  price: identity.optional(),
  /** How an answer is read from an output. */
  reading: identity,
  checks: z.record(z.string(), z.object({ type: z.string(), hash: z.string() })),
  judges: z.record(z.string(), z.object({ settings: identity, prompt: frozenText })),
  rubrics,
  /** For each judge, the families that its audit sends elsewhere. */
  routes: z.record(z.string(), z.record(z.string(), z.string())),
  rules: z.object({
    samples: z.int(),
    minAgreement: maybeNumber,
    caseTolerance: z.number(),
    coverage: z.object({ minCases: z.int(), maxLost: z.number() }),
    /** For each judge that has an oracle: by family, and under "" for all others. */
    maxDisagreement: z.record(z.string(), z.record(z.string(), z.number())),
    gates: z.array(
      z.object({
        metric: z.enum(METRICS),
        family: z.string().optional(),
        check: z.string().optional(),
        floor: maybeNumber,
        ceiling: maybeNumber,
        tolerance: maybeNumber,
      }),
    ),
  }),
});
export type Setup = z.output<typeof setupSchema>;
export type Rules = Setup["rules"];

export const caseEntrySchema = z.object({
  id: z.string(),
  family: z.string().optional(),
  input: z.string(),
  grading: z.string(),
  /** Whether it expects the suite's `positive` label. */
  positive: z.boolean().optional(),
  thresholds: z
    .record(
      z.string(),
      z.object({ threshold: z.number(), not: z.boolean().optional(), minAgreement: maybeNumber }),
    )
    .optional(),
  /** Those of its own checks. */
  rubrics: rubrics.optional(),
});
export type CaseEntry = z.output<typeof caseEntrySchema>;

export interface Snapshot {
  setup: Setup;
  cases: CaseEntry[];
}

export function snapshotOf(
  suite: Suite,
  routes: Setup["routes"],
  redact: (text: string) => string,
): Snapshot {
  const frozen = (text: string): FrozenText => freeze(redact(text));
  const prompts = Object.entries(suite.prompt).flatMap(([role, text]) =>
    text === undefined
      ? []
      : [[`prompt.${role}`, { file: suite.promptFiles[role], ...frozen(text) }] as const],
  );
  const judges = judgesInUse(suite);
  const audited = judges.filter(({ oracle }) => oracle);
  const maxDisagreement = Object.fromEntries(audited.map((judge) => [judge.name, disagreementLimits(judge)]));
  const { samples, minAgreement, caseTolerance, coverage, gates } = suite;
  const cases = suite.cases.map((item) => entryOf(item, suite, frozen));

  const setup = withConfigHash(
    {
      configHash: "",
      // Skipped cases count, so that setting a case aside does not waste the runs that showed it to be needed.
      manifestHash: manifestHashOf([...cases, ...suite.skipped.map((item) => entryOf(item, suite, frozen))]),
      prompts: { ...Object.fromEntries(prompts), ...mapValues(suite.tracked, frozen) },
      target: targetIdentity(suite.target),
      price: suite.target.price,
      reading: { answer: suite.answer, positive: suite.positive, refusals: suite.refusals },
      checks: Object.fromEntries(suite.checks.map(({ id, type, hash }) => [id, { type, hash }])),
      judges: Object.fromEntries(judges.map((judge) => [judge.name, judgeIdentity(judge)])),
      rubrics: rubricsOf(suite.checks, frozen) ?? {},
      routes,
      rules: { samples, minAgreement, caseTolerance, coverage, maxDisagreement, gates },
    },
    suite,
  );
  return { setup, cases };
}

export function withConfigHash(setup: Setup, { checks }: Pick<Suite, "checks">): Setup {
  const hashed = {
    ...setup,
    configHash: "",
    manifestHash: "",
    price: undefined,
    prompts: mapValues(setup.prompts, ({ hash }) => hash),
  };
  return { ...setup, configHash: hashOf([hashed, checks.map(thresholdOf)]) };
}

function manifestHashOf(cases: readonly CaseEntry[]): string {
  return hashOf(cases.map(entryKey).sort());
}

/** Two entries with one key are the same case under the same rules. */
export function entryKey({ id, family, input, grading, thresholds }: CaseEntry): string {
  return JSON.stringify([
    id,
    family,
    input,
    grading,
    Object.values(thresholds ?? {}).map((rule) => rule.threshold),
  ]);
}

function freeze(text: string): FrozenText {
  return { hash: hashOf(text), lines: text.split("\n") };
}

export function textOf(frozen: FrozenText | undefined): string | undefined {
  return frozen?.lines.join("\n");
}

function rubricsOf(checks: readonly Check[], frozen: typeof freeze): CaseEntry["rubrics"] {
  const entries = checks
    .filter((check) => check.type === "rubric")
    .map(
      ({ id, judge, revision, rubricText = "" }) => [id, { judge, revision, ...frozen(rubricText) }] as const,
    );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function entryOf(item: Case, suite: Suite, frozen: typeof freeze): CaseEntry {
  const rules = item.checks.flatMap((check): [string, ScoreRule][] => {
    const rule = scoreRuleOf(check, suite);
    return rule ? [[check.id, rule]] : [];
  });
  return {
    id: item.id,
    family: item.family,
    input: item.inputHash,
    grading: item.gradingHash,
    positive: suite.positive === undefined ? undefined : isPositive(item.expected, suite.positive),
    thresholds: rules.length > 0 ? Object.fromEntries(rules) : undefined,
    rubrics: rubricsOf(
      item.checks.filter((check) => !suite.checks.includes(check)),
      frozen,
    ),
  };
}

function scoreRuleOf(check: Check, { judges }: Suite): ScoreRule | undefined {
  const threshold = thresholdOf(check);
  if (threshold === undefined) return undefined;
  return {
    threshold,
    not: check.not,
    minAgreement: check.type === "rubric" ? judges[check.judge]?.minAgreement : undefined,
  };
}

export function judgesInUse(suite: Suite): Judge[] {
  const named = allChecks(suite).flatMap(
    (check) => (check.type === "rubric" && suite.judges[check.judge]) || [],
  );
  return [...new Set(named.flatMap((judge) => judgeChain(judge, suite.judges)))];
}

/** The share of its oracle's labels that a judge may miss: by family, and under "" for all others. */
export function disagreementLimits({ maxDisagreement: limit }: Judge): Record<string, number> {
  return typeof limit === "object"
    ? { "": DEFAULT_MAX_DISAGREEMENT, ...limit }
    : { "": limit ?? DEFAULT_MAX_DISAGREEMENT };
}

export function judgeIdentity(judge: Judge): Setup["judges"][string] {
  const { choices, scale, samples, minAgreement, codeHash: code } = judge;
  return {
    settings: { ...targetIdentity(judge.target), code, choices, scale, samples, minAgreement },
    prompt: freeze(judge.prompt ?? BUILT_IN_PROMPT),
  };
}

/** What decides a target's answers. Secrets, timeouts, prices and a replay's file do not. */
function targetIdentity(target: TargetConfig): Record<string, unknown> {
  if ("provider" in target) {
    const { provider, model, baseUrl, apiVersion, region, headers, params } = target;
    return {
      provider,
      model,
      baseUrl: publicUrl(baseUrl),
      apiVersion,
      region,
      headers: publicHeaders(headers),
      ...params,
    };
  }
  if ("http" in target)
    return { ...target.http, url: publicUrl(target.http.url), headers: publicHeaders(target.http.headers) };
  if ("module" in target) return { module: target.module };
  if ("command" in target) return { command: target.command };
  return "replay" in target ? { replay: true } : { function: true };
}

function publicUrl(url: string | undefined): string | undefined {
  return url
    ?.replace(/\/\/[^/@]*@/, "//")
    .replace(/([?&][^=&]*)=[^&]*/g, (whole, name: string) => (SECRET_NAME.test(name) ? `${name}=` : whole));
}

function publicHeaders(headers: Record<string, string> | undefined): Record<string, string> | undefined {
  return headers && Object.fromEntries(Object.entries(headers).filter(([name]) => !SECRET_NAME.test(name)));
}
