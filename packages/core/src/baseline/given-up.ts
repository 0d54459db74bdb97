/** What a new baseline gives up against the one that it replaces. */
import { codeOf } from "../common/errors.ts";
import { count } from "../common/numbers.ts";
import { percent, plural, quoteList } from "../common/words.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { METRIC_RULES } from "../evidence/metrics.ts";
import { compareEvidence, type Decision } from "../gate/compare.ts";
import { gateLabel } from "../gate/metric-names.ts";
import type { GateResult } from "../gate/result.ts";
import { pooledDrops } from "../gate/standards/pooled.ts";
import { align } from "../grading/alignment.ts";
import { Grading } from "../grading/grading.ts";
import { Opponents } from "../grading/opponents.ts";
import type { Session } from "../session/session.ts";
import { stopPromotionIf } from "./promotion-rules.ts";

/**
 * Each loss in a few words. It is empty where `next` is no worse, beyond noise. A baseline holds no preferences, so
 * those are judged on `run`, which is one run of the new version.
 */
export async function givenUp(
  session: Session,
  previous: Evidence,
  next: Evidence,
  run: Evidence,
): Promise<string[]> {
  const grading = new Grading(session);
  const compare = (before: Evidence, after: Evidence): Decision =>
    compareEvidence({ today: next, before, after }, pooledDrops());
  let before = previous;
  try {
    before = await align(grading, previous, { servedToday: next.served });
    grading.opponents = await Opponents.of(session.suite, previous);
  } catch (error) {
    // A new baseline is how damaged replies are mended, so they must not stand in its way.
    if (codeOf(error) !== "bad-stored-file") throw error;
  }
  const judged = grading.opponents && (await align(grading, run, { isCandidate: true }));
  const { outage } = grading.judges;
  stopPromotionIf(outage && `it could not be compared with the current one, because ${outage}. Try again.`);

  const decision = compare(before, next);
  const preferences = judged
    ? compare(before, judged).failed.filter(({ metric }) => metric === "preference")
    : [];
  const drops = [...decision.failed.filter(({ metric }) => metric !== "collapses"), ...preferences].map(
    lossIn,
  );
  const { moved } = decision;
  const collapsed = moved.flatMap(({ id, kind }) => (kind === "collapsed" ? id : []));
  const isNetLoss = collapsed.length > count(moved, ({ kind }) => kind === "better");
  return isNetLoss || (collapsed.length > 0 && decision.failed.length > 0)
    ? [...drops, `${plural(collapsed.length, "case")} that used to pass: ${quoteList(collapsed)}`]
    : drops;
}

function lossIn(gate: GateResult): string {
  const { metric, baseline, current } = gate;
  const isShare = metric !== "collapses" && metric !== "coverage" && METRIC_RULES[metric].unit === "share";
  const shown = (value: number | null): string =>
    isShare ? percent(value ?? 0, 1).replace(".0", "") : String(Number(value?.toPrecision(3)));
  return `${gateLabel(gate)} ${shown(baseline)} → ${shown(current)}`;
}

export function noteProblem(losses: readonly string[], note: string | undefined): string | undefined {
  if (losses.length === 0 || note?.trim()) return undefined;
  return `the results are worse than the current baseline (${losses.slice(0, 6).join("; ")}). If that is intended, add \`--note "why"\`.`;
}
