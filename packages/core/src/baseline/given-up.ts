/** What a new baseline gives up against the one that it replaces. */
import { count } from "../common/numbers.ts";
import { percent, plural, quoteList } from "../common/words.ts";
import { movedCases } from "../comparison/movement.ts";
import { hasTooManyCollapses } from "../gate/collapse-rule.ts";
import { Contrast } from "../gate/contrast.ts";
import { isRealDrop } from "../gate/drop-rule.ts";
import { gatesFor } from "../gate/gates.ts";
import { pairUp } from "../gate/pairs.ts";
import type { Side } from "../evidence/compared.ts";
import { plainName } from "../gate/what-if.ts";
import { METRIC_RULES } from "../evidence/metrics.ts";
import { type Baseline, evidenceOf } from "./format.ts";

/** Each as a few words. Empty where the new one is no worse, beyond noise. `before` must be under today's checks. */
export function givenUp(before: Side, next: Baseline): string[] {
  const { rules } = next.setup;
  const pairs = pairUp(next.cases, before, evidenceOf(next));
  const drops = gatesFor(pairs, rules).flatMap((gate) => {
    const contrast = new Contrast(gate, "both");
    const [from, to] = [contrast.baseline.value, contrast.current.value].map((value) =>
      METRIC_RULES[gate.metric].unit === "share"
        ? percent(value ?? 0, 1).replace(".0", "")
        : String(Number(value?.toPrecision(3))),
    );
    return isRealDrop(contrast, gate) ? `${plainName(gate)} ${from} → ${to}` : [];
  });
  const moved = movedCases(pairs, rules);
  const collapsed = moved.flatMap(({ id, kind }) => (kind === "collapsed" ? id : []));
  const isNetLoss = collapsed.length > count(moved, ({ kind }) => kind === "better");
  return isNetLoss || (collapsed.length > 0 && (drops.length > 0 || hasTooManyCollapses(pairs, rules)))
    ? [...drops, `${plural(collapsed.length, "case")} that used to pass: ${quoteList(collapsed)}`]
    : drops;
}

export function noteProblem(losses: readonly string[], note: string | undefined): string | undefined {
  if (losses.length === 0 || note?.trim()) return undefined;
  return `the results are worse than the current baseline (${losses.slice(0, 6).join("; ")}). If that is intended, add \`--note "why"\`.`;
}
