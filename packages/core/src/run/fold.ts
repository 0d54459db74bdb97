/** From one case's samples to its score and its decision. */
import { count } from "../common/numbers.ts";
import { majorityOf } from "../verdicts/scores.ts";
import { isContent } from "../verdicts/verdict.ts";
import type { Mark } from "./records.ts";

export interface Fold {
  ok: number;
  content: number;
  /** The share of content that is ok. Null with no content. */
  score: number | null;
  /** Undefined where the case is undecided. */
  passed: boolean | undefined;
}

export function fold(marks: readonly Mark[], minAgreement?: number): Fold {
  const ok = count(marks, ({ verdict }) => verdict === "ok");
  const content = count(marks, isContent);
  return {
    ok,
    content,
    score: content > 0 ? ok / content : null,
    passed: majorityOf(ok, content, minAgreement),
  };
}

export function plannedIn(marks: readonly Mark[], batch: Mark["batch"]): number {
  return count(marks, (mark) => mark.batch === batch && !mark.extra);
}

/** The share of planned samples that were lost, with every case weighing the same, and how many were planned. */
export function lostShare(
  marks: Iterable<readonly Mark[]>,
  isLost = (mark: Mark): boolean => !isContent(mark),
): { share: number; of: number } {
  let [shares, cases, of] = [0, 0, 0];
  for (const ofCase of marks) {
    const planned = count(ofCase, (mark) => !mark.extra);
    if (planned === 0) continue;
    shares += count(ofCase, (mark) => !mark.extra && isLost(mark)) / planned;
    cases++;
    of += planned;
  }
  return { share: cases > 0 ? shares / cases : 0, of };
}

/** Whether lost samples left a batch undecided, and the case still has redraws to make up for them. */
export function needsRedraw(
  marks: readonly Mark[],
  batch: Mark["batch"],
  { samples, minAgreement }: { samples: number; minAgreement?: number },
): boolean {
  if (marks.every(isContent)) return false;
  const { content, passed } = fold(
    marks.filter((mark) => mark.batch === batch),
    minAgreement,
  );
  const redraws = count(marks, ({ extra }) => extra === "redraw");
  return passed === undefined && content < plannedIn(marks, batch) && redraws < samples;
}
