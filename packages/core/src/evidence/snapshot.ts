/** A suite as it stood at one moment: what runs and baselines keep, so that any two can be compared. */
import * as z from "zod";
import { type Check, referenceOf } from "../checks/check.ts";
import { asText, hashOf, mapValues } from "../common/values.ts";
import { judgeIdentity, judgeIdentitySchema } from "../judges/identity.ts";
import { disagreementLimits, judgesInUse, type Rubric } from "../judges/judge.ts";
import { type Routes, routesSchema } from "../judges/routing.ts";
import { isPositive, labelHash } from "../model/answer.ts";
import { blankedSettings } from "../model/blanked-settings.ts";
import { freeze, type FrozenText, frozenTextSchema } from "../model/frozen-text.ts";
import type { ScoreRule } from "../model/scores.ts";
import type { Case } from "../suite/cases.ts";
import { METRICS } from "../suite/gate-config.ts";
import type { Suite } from "../suite/suite.ts";

/** Raised whenever a change of ours could alter a verdict, so that stored replies are graded again. */
export const GRADER_VERSION = 3;
/** Format 2 put its grader's version into `checked`. The number stays there, or an upgrade would look like an edit. */
const CHECKED_PREFIX = 2;
const READER_VERSION = 3;

const rubrics = z.record(
  z.string(),
  frozenTextSchema.extend({ judge: z.string(), revision: z.string().optional() }),
);
const identity = z.record(z.string(), z.unknown());
const maybeNumber = z.number().optional();

export const frozenConfigSchema = z.object({
  configHash: z.string(),
  manifestHash: z.string(),
  prompts: z.record(z.string(), frozenTextSchema),
  sharedFiles: z.record(z.string(), frozenTextSchema).optional(),
  /** The variables that reach the target. Unset where all do. */
  sentVariables: z.array(z.string()).optional(),
  target: identity,
  /** A hash of the target's own code. */
  code: z.string().optional(),
  /** The suite's own price for the target. It changes no answer, so no hash covers it. */
  price: identity.optional(),
  /** The version of our way of reading replies. Formats 1 and 2 have none. No hash covers it. */
  reader: z.int().optional(),
  /** How an answer is read from an output. */
  reading: identity,
  checks: z.record(z.string(), z.object({ type: z.string(), hash: z.string() })),
  judges: z.record(z.string(), judgeIdentitySchema),
  rubrics,
  routes: routesSchema,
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
export type FrozenConfig = z.output<typeof frozenConfigSchema>;
export type Rules = FrozenConfig["rules"];

export const caseEntrySchema = z.object({
  id: z.string(),
  family: z.string().optional(),
  /** A hash of all its variables and messages, then one of each by itself. */
  input: z.string(),
  inputs: z.record(z.string(), z.string()).optional(),
  /** The variables that come from a shared file, with its path. */
  files: z.record(z.string(), z.string()).optional(),
  /** A hash of its expected answer and its checks. */
  grading: z.string(),
  /** A hash of the values that its checks take from it. Format 1 has none. */
  checked: z.string().optional(),
  /** The version of the grader that gave its verdicts. Formats 1 and 2 have none: see `graderOf`. */
  grader: z.int().optional(),
  /** Whether it expects the suite's `positive` label. */
  positive: z.boolean().optional(),
  /** A hash of its expected label, in a suite that has several. */
  label: z.string().optional(),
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
  config: FrozenConfig;
  cases: CaseEntry[];
}

export function snapshotOf(suite: Suite, routes: Routes, redact: (text: string) => string): Snapshot {
  // The hash is of the real text, because what is blanked differs from one machine to the next.
  const frozen = (text: string): FrozenText => ({ ...freeze(redact(text)), hash: hashOf(text) });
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

  const config = withConfigHash(
    {
      configHash: "",
      // Skipped cases count, so that setting a case aside does not waste the runs that showed it to be needed.
      manifestHash: manifestHashOf([...cases, ...suite.skipped.map((item) => entryOf(item, suite, frozen))]),
      prompts: {
        ...Object.fromEntries(prompts),
        ...(suite.toolLoopText && { toolResults: frozen(suite.toolLoopText) }),
        ...mapValues(suite.tracked, frozen),
      },
      sharedFiles: mapValues(suite.sharedFiles, frozen),
      sentVariables: suite.sentVariables,
      target: suite.target.identity,
      // A function's source says too little of what it does.
      code: suite.target.identity.function ? undefined : suite.target.codeHash,
      price: suite.target.price,
      reader: READER_VERSION,
      reading: {
        answer: suite.answer,
        positive: suite.positive,
        refusals: suite.refusals,
        code: suite.answerCode,
      },
      checks: Object.fromEntries(suite.checks.map(({ id, type, hash }) => [id, { type, hash }])),
      judges: Object.fromEntries(judges.map((judge) => [judge.name, judgeIdentity(judge)])),
      rubrics: rubricsOf(suite.rubrics, frozen) ?? {},
      routes,
      rules: { samples, minAgreement, caseTolerance, coverage, maxDisagreement, gates },
    },
    suite,
  );
  return { config: withSettingsBlanked(config, redact), cases };
}

/** It comes after the hashing, so that `configHash` is the same wherever the secrets are known or not. */
function withSettingsBlanked(config: FrozenConfig, redact: (text: string) => string): FrozenConfig {
  const { target, reading } = config;
  const judges = mapValues(config.judges, ({ settings, prompt }) => ({
    settings: blankedSettings(settings, redact),
    prompt: { ...prompt, lines: redact(prompt.lines.join("\n")).split("\n") },
  }));
  return { ...config, ...blankedSettings({ target, reading }, redact), judges };
}

/** It covers what it covered in format 1. The fields that came later are compared by themselves. */
export function withConfigHash(config: FrozenConfig, { checks }: Pick<Suite, "checks">): FrozenConfig {
  const hashed = {
    ...config,
    configHash: "",
    manifestHash: "",
    price: undefined,
    sharedFiles: undefined,
    sentVariables: undefined,
    code: undefined,
    reader: undefined,
    prompts: mapValues(config.prompts, ({ hash }) => hash),
  };
  return { ...config, configHash: hashOf([hashed, checks.map(({ threshold }) => threshold)]) };
}

function manifestHashOf(cases: readonly CaseEntry[]): string {
  return hashOf(cases.map(entryKey).sort());
}

export function graderOf({ grader, checked }: CaseEntry): number {
  return grader ?? (checked === undefined ? 1 : 2);
}

/** Whether the user has left a case's checks, and the values that they read, as they were. */
export function isGradedAlike(then: CaseEntry, today: CaseEntry): boolean {
  return then.grading === today.grading && (then.checked ?? today.checked) === today.checked;
}

export function isSameCase(then: CaseEntry | undefined, today: CaseEntry): boolean {
  return then !== undefined && entryKey(then) === entryKey(today) && isGradedAlike(then, today);
}

function entryKey({ id, family, input, grading, thresholds }: CaseEntry): string {
  return JSON.stringify([
    id,
    family,
    input,
    grading,
    Object.values(thresholds ?? {}).map((rule) => rule.threshold),
  ]);
}

/** All judges and rubrics together: while this holds, scores are on one scale. */
export function rulerOf({ config: { judges, rubrics, routes }, cases }: Snapshot): string {
  const own = cases.flatMap((entry) => (entry.rubrics ? [[entry.id, entry.rubrics] as const] : []));
  return hashOf([judges, rubrics, routes, Object.fromEntries(own)]);
}

function rubricsOf(asked: readonly Rubric[], frozen: typeof freeze): CaseEntry["rubrics"] {
  const entries = asked.map(
    ({ id, judge, revision, text }) => [id, { judge, revision, ...frozen(text) }] as const,
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function entryOf(item: Case, suite: Suite, frozen: typeof freeze): CaseEntry {
  const rules = item.checks.flatMap((check): [string, ScoreRule][] => {
    const rule = scoreRuleOf(check, suite);
    return rule ? [[check.id, rule]] : [];
  });
  const shared = Object.entries(item.fileVariables).filter(([, path]) =>
    Object.hasOwn(suite.sharedFiles, path),
  );
  return {
    id: item.id,
    family: item.family,
    input: item.inputHash,
    inputs: inputHashesOf(item),
    files: shared.length > 0 ? Object.fromEntries(shared) : undefined,
    grading: item.gradingHash,
    checked: shortHash([CHECKED_PREFIX, checkedValuesOf(item)]),
    grader: GRADER_VERSION,
    positive: suite.positive === undefined ? undefined : isPositive(item.expected, suite.positive),
    label: suite.hasLabels ? labelHash(item.expected) : undefined,
    thresholds: rules.length > 0 ? Object.fromEntries(rules) : undefined,
    rubrics: rubricsOf(
      item.rubrics.filter((rubric) => !suite.rubrics.includes(rubric)),
      frozen,
    ),
  };
}

function shortHash(value: unknown): string {
  return hashOf(asText(value)).slice(0, 10);
}

function inputHashesOf({ vars, history, turns, toolsHash }: Case): Record<string, string> {
  const conversation = [history, turns, ...(toolsHash ? [toolsHash] : [])];
  return mapValues(conversation.flat().length > 0 ? { ...vars, messages: conversation } : vars, shortHash);
}

function checkedValuesOf(item: Case): unknown[] {
  const wholeCase = item.checks.some((check) => check.getsWholeCase)
    ? [Object.entries(item.vars).sort(([a], [b]) => (a < b ? -1 : 1)), item.expected]
    : [];
  return [...wholeCase.flat(2), ...item.checks.map((check) => referenceOf(check, item))].map(asText);
}

function scoreRuleOf({ threshold, not, rubric }: Check, { judges }: Suite): ScoreRule | undefined {
  return threshold === undefined
    ? undefined
    : { threshold, not, minAgreement: rubric && judges[rubric.judge]?.minAgreement };
}
