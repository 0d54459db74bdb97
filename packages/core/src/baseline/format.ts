/** The baseline as it is stored, and its samples in the compact form that keeps the file small. */
import * as z from "zod";
import { count, rounded } from "../common/numbers.ts";
import { hashOf, unique } from "../common/values.ts";
import { treeSchema } from "../files/repository.ts";
import { formatSchema } from "../model/format.ts";
import { type Verdict, VERDICTS } from "../model/verdict.ts";
import { gradedChecksIn } from "../evidence/metrics.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Samples } from "../evidence/samples.ts";
import { servedSchema } from "../evidence/served.ts";
import { caseEntrySchema, frozenConfigSchema } from "../evidence/snapshot.ts";
import { sentIn } from "./requests.ts";

const verdict = `(?:${VERDICTS.join("|")})`;
const numbers = z.array(z.number().nullable());

/** One case in one run. Each list has an entry for each verdict. */
const drawsSchema = z.object({
  verdicts: z.string().regex(new RegExp(`^${verdict}(?: ${verdict})*$`)),
  /** How many of them, counted from the end, were redraws. */
  redraws: z.int().optional(),
  positive: numbers.optional(),
  answered: z.array(z.string().nullable()).optional(),
  scores: z.record(z.string(), z.array(z.array(z.number()).nullable())).optional(),
  /** For each check, the positions of the samples that failed it. */
  failed: z.record(z.string(), z.array(z.int())).optional(),
  /** The positions of the samples on which the target had an error, and of those on which a check had one. */
  errors: z.array(z.int()).optional(),
  checkErrors: z.array(z.int()).optional(),
  ms: numbers.optional(),
  usd: numbers.optional(),
});
type Draws = z.output<typeof drawsSchema>;

export const baselineSchema = z.object({
  format: formatSchema,
  /** Of everything else in the file. */
  hash: z.string(),
  suite: z.string(),
  tenant: z.string().optional(),
  /** The suite's file, by which a renamed suite is recognised. */
  file: z.string().optional(),
  promotedAt: z.string(),
  note: z.string().optional(),
  /** Who asked for it, where that was done on GitHub. */
  acceptedBy: z.string().optional(),
  /** How it is worse than the baseline that it replaced. */
  gaveUp: z.array(z.string()).optional(),
  commit: z.string().optional(),
  dirty: z.boolean().optional(),
  /** As in the header of a run. */
  tree: treeSchema.optional(),
  remembers: z.boolean().optional(),
  /** The hashes of the baselines that it replaced, the latest first. */
  replaces: z.array(z.string()),
  /** The promoted run, and all that it was chosen from. */
  run: z.string(),
  runs: z.array(z.string()),
  calibrated: z.boolean(),
  metrics: z.record(
    z.string(),
    z.object({ value: z.number().nullable(), count: z.number().optional(), of: z.number().optional() }),
  ),
  served: servedSchema,
  setup: frozenConfigSchema,
  /** Set where the app was observed. `requests.ts` reads this, and the `sent` of each case's samples. */
  sentLines: z.array(z.string()).optional(),
  /** Set where an earlier baseline did better on these cases: when that was promoted. */
  bestPromotedAt: z.string().optional(),
  /** The promoted run's verdict table. */
  cases: z.array(
    caseEntrySchema.extend({
      passed: z.boolean(),
      score: z.number(),
      tolerance: z.number(),
      /** How far its pass rate lies below that in the best baseline. */
      belowBest: z.number().optional(),
      checks: z.record(z.string(), z.number().nullable()),
    }),
  ),
  samples: z.array(z.object({ id: z.string(), runs: z.array(drawsSchema), sent: z.string().optional() })),
});

/** An approved run. All but `replies` is plain JSON. */
export type Baseline = z.output<typeof baselineSchema> & { replies?: Samples };

export function hashOfBaseline({ cases, samples, ...head }: Baseline): string {
  return hashOf([{ ...head, hash: "", replies: undefined }, cases.map(hashOf), samples.map(hashOf)]);
}

/** One line for each case, so that a diff shows which cases moved. */
export function baselineText({ cases, samples, ...head }: Baseline): string {
  const rows = (name: string, list: readonly object[]): string =>
    `  "${name}": [\n${list.map((row) => `    ${JSON.stringify(row)}`).join(",\n")}\n  ]`;
  return `${JSON.stringify(head, null, 2).slice(0, -2)},\n${rows("cases", cases)},\n${rows("samples", samples)}\n}\n`;
}

export function encodeDraws(unordered: readonly SampleResult[]): Draws {
  const results = unordered.toSorted((a, b) => Number(a.extra !== undefined) - Number(b.extra !== undefined));
  const column = <T>(read: (result: SampleResult) => T | undefined): (T | null)[] | undefined =>
    results.some((result) => read(result) !== undefined)
      ? results.map((result) => read(result) ?? null)
      : undefined;
  const byCheck = <T>(checks: string[], read: (check: string) => T): Record<string, T> | undefined =>
    checks.length > 0 ? Object.fromEntries(checks.map((check) => [check, read(check)])) : undefined;
  const positions = (matches: (result: SampleResult) => boolean | undefined): number[] | undefined =>
    results.some(matches) ? results.flatMap((result, index) => (matches(result) ? [index] : [])) : undefined;
  return {
    verdicts: results.map((result) => result.verdict).join(" "),
    redraws: count(results, ({ extra }) => extra !== undefined) || undefined,
    positive: column(({ positive }) => (positive === undefined ? undefined : Number(positive))),
    answered: column(({ answered }) => answered),
    scores: byCheck(gradedChecksIn([results]), (check) =>
      results.map(({ scores }) => scores?.[check] ?? null),
    ),
    failed: byCheck(
      unique(results.flatMap(({ failed = [] }) => failed)),
      (check) => positions(({ failed }) => failed?.includes(check)) ?? [],
    ),
    errors: positions(({ hadError }) => hadError),
    checkErrors: positions(({ hadCheckError }) => hadCheckError),
    ms: column(({ latencyMs }) => latencyMs),
    usd: column(({ costUsd }) => costUsd && rounded(costUsd)),
  };
}

export function decodeDraws(draws: Draws): SampleResult[] {
  const { verdicts, redraws = 0, positive, scores, failed, errors, checkErrors, ms, usd } = draws;
  return verdicts.split(" ").map((word, index, all) => {
    const scored = Object.entries(scores ?? {}).flatMap(([check, list]) =>
      list[index] ? [[check, list[index]] as const] : [],
    );
    return {
      batch: 1,
      extra: index >= all.length - redraws ? "redraw" : undefined,
      verdict: word as Verdict,
      positive: typeof positive?.[index] === "number" ? positive[index] === 1 : undefined,
      answered: draws.answered?.[index] ?? undefined,
      scores: scored.length > 0 ? Object.fromEntries(scored) : undefined,
      failed:
        word === "wrong"
          ? Object.keys(failed ?? {}).filter((check) => failed?.[check]?.includes(index))
          : undefined,
      hadError: errors?.includes(index) || undefined,
      hadCheckError: checkErrors?.includes(index) || undefined,
      costUsd: usd?.[index] ?? undefined,
      latencyMs: ms?.[index] ?? undefined,
    };
  });
}

/** The pooled samples of all its runs. */
export function evidenceOf({ setup, cases, served, sentLines, samples, replies }: Baseline): Evidence {
  const results = new Map(samples.map(({ id, runs }) => [id, runs.flatMap(decodeDraws)]));
  return { config: setup, cases, served, sent: sentIn({ sentLines, samples }), results, samples: replies };
}
