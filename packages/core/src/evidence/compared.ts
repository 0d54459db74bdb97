/** Stored evidence as the gates count it: only for cases whose input still holds, and under today's thresholds. */
import { statusOfScores } from "../model/scores.ts";
import { type CheckResult, isContent } from "../model/verdict.ts";
import { type Batches, inBatches, isInBatch } from "./batches.ts";
import { type Sample, type SampleResult, sampleResultOf } from "./records.ts";
import type { Evidence } from "./evidence.ts";
import { mapped, only } from "./samples.ts";
import type { CaseEntry } from "./snapshot.ts";

type Thresholds = CaseEntry["thresholds"];

export type NamedEvidence = Evidence & { name: string };

/** What a page needs beyond a result's figures. */
export interface Compared {
  /** The first is what the others were held against, where there are several. */
  sides: NamedEvidence[];
  /** Blanks the secrets in a case's own texts. Stored replies hold none. */
  redact: (text: string) => string;
  /** For the report at the top of the page. */
  redactShown?: (text: string) => string;
}

/** So that a report shows the same samples and verdicts that the gates counted. */
export function asCounted(
  name: string,
  today: readonly CaseEntry[],
  side: Evidence,
  batches: Batches,
): NamedEvidence {
  const [then, now] = [byId(side.cases), byId(today)];
  const hasSameInput = (id: string): boolean => now.has(id) && then.get(id)?.input === now.get(id)!.input;
  const resultsOf = resultsUnder(side);
  return {
    ...side,
    name,
    results: new Map(today.map((entry) => [entry.id, inBatches(resultsOf(entry), batches)])),
    samples:
      side.samples &&
      mapped(
        only(side.samples, (sample) => hasSameInput(sample.case) && isInBatch(sample, batches)),
        (sample) => sampleUnder(sample, then.get(sample.case)!.thresholds, now.get(sample.case)!.thresholds),
      ),
  };
}

export function hasNewThresholds(today: readonly CaseEntry[], side: Evidence | undefined): boolean {
  const then = byId(side?.cases ?? []);
  return today.some(({ id, thresholds }) => then.has(id) && !areSame(then.get(id)!.thresholds, thresholds));
}

export function resultsUnder(side: Evidence | undefined): (today: CaseEntry) => readonly SampleResult[] {
  const entries = byId(side?.cases ?? []);
  return (today) => {
    const then = entries.get(today.id);
    const results = (then?.input === today.input && side?.results.get(today.id)) || [];
    return areSame(then?.thresholds, today.thresholds)
      ? results
      : results.map((result) => resultUnder(result, then?.thresholds, today.thresholds));
  };
}

function byId(cases: readonly CaseEntry[]): Map<string, CaseEntry> {
  return new Map(cases.map((entry) => [entry.id, entry]));
}

function areSame(then: Thresholds, today: Thresholds): boolean {
  return JSON.stringify(then) === JSON.stringify(today);
}

function statusBy(rules: Thresholds, check: string, scores?: readonly number[]): CheckResult["status"] {
  const rule = rules?.[check];
  return scores && rule ? statusOfScores(scores, rule) : "pass";
}

function resultUnder(result: SampleResult, then: Thresholds, today: Thresholds): SampleResult {
  if (!isContent(result)) return result;
  const { scores = {} } = result;
  const graded = (status: string): string[] =>
    Object.keys(scores).filter((check) => statusBy(today, check, scores[check]) === status);
  const failed = [
    ...(result.failed ?? []).filter((check) => statusBy(then, check, scores[check]) === "pass"),
    ...graded("fail"),
  ];
  const isOpen = result.partial || graded("unjudged").length > 0;
  return { ...result, failed, verdict: failed.length > 0 ? "wrong" : isOpen ? "unjudged" : "ok" };
}

function sampleUnder(sample: Sample, then: Thresholds, today: Thresholds): Sample {
  if (areSame(then, today) || !isContent(sample)) return sample;
  const { verdict, failed = [] } = resultUnder(sampleResultOf(sample), then, today);
  const checks = sample.checks?.map((check): CheckResult => {
    if (!check.scores) return check;
    return { ...check, status: failed.includes(check.id) ? "fail" : statusBy(today, check.id, check.scores) };
  });
  const cause = checks?.find(({ status }) => status === (verdict === "wrong" ? "fail" : "unjudged"));
  return {
    ...sample,
    verdict,
    checks,
    reason: cause && `${cause.id}: ${cause.reason ?? "under its threshold"}`,
  };
}
