/** From one case's samples to its score and its decision. */
import { count } from "../common/numbers.ts";
import { majorityOf } from "../model/scores.ts";
import { isContent, type Verdict } from "../model/verdict.ts";
import { plannedIn } from "./batches.ts";
import type { SampleResult } from "./records.ts";

export interface CaseResult {
  ok: number;
  content: number;
  /** The share of content that is ok. Null with no content. */
  score: number | null;
  /** The share of content that is on the side of the majority. */
  agreement: number | undefined;
  /** Undefined where the case is undecided. */
  passed: boolean | undefined;
}

export function caseResultOf(results: readonly { verdict: Verdict }[], minAgreement?: number): CaseResult {
  const ok = count(results, ({ verdict }) => verdict === "ok");
  const content = count(results, isContent);
  return {
    ok,
    content,
    score: content > 0 ? ok / content : null,
    agreement: content > 0 ? Math.max(ok, content - ok) / content : undefined,
    passed: majorityOf(ok, content, minAgreement),
  };
}

/** The share of planned samples that were lost, with every case weighing the same, and how many were planned. */
export function lostShare(
  results: Iterable<readonly SampleResult[]>,
  isLost = (result: SampleResult): boolean => !isContent(result),
): { share: number; of: number } {
  let [shares, cases, of] = [0, 0, 0];
  for (const ofCase of results) {
    const planned = count(ofCase, (result) => !result.extra);
    if (planned === 0) continue;
    shares += count(ofCase, (result) => !result.extra && isLost(result)) / planned;
    cases++;
    of += planned;
  }
  return { share: cases > 0 ? shares / cases : 0, of };
}

/** Whether lost samples left a batch undecided, and the case still has redraws to make up for them. */
export function needsRedraw(
  results: readonly SampleResult[],
  batch: SampleResult["batch"],
  { samples, minAgreement }: { samples: number; minAgreement?: number },
): boolean {
  if (results.every(isContent)) return false;
  const { content, passed } = caseResultOf(
    results.filter((result) => result.batch === batch),
    minAgreement,
  );
  const redraws = count(results, ({ extra }) => extra === "redraw");
  return passed === undefined && content < plannedIn(results, batch) && redraws < samples;
}
