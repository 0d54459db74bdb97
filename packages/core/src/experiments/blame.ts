/** After a confirmed drop beside a change: was it the change, and which part of it? */
import { StillgoodError } from "../common/errors.ts";
import { sum } from "../common/numbers.ts";
import { quote } from "../common/words.ts";
import type { Pair } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import { Grading } from "../grading/grading.ts";
import type { Measure } from "../evidence/majority-metrics.ts";
import { measureResults } from "../evidence/metrics.ts";
import { type SampleResult, withUnusableAsWrong } from "../evidence/records.ts";
import type { Session } from "../session/session.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import { joinSpending } from "../evidence/tally.ts";
import type { Metric } from "../suite/gate-config.ts";
import type { DropCause } from "./cause.ts";
import { MOST_SUSPECTS, type Probe, runControl } from "./control.ts";
import { Edits } from "./edits.ts";
import { Experiments, type Results } from "./experiments.ts";
import { failsWhenMended, type Failure, MOST_ALLOWANCES, resultsOf } from "./failure.ts";
import { metricBehind, valueBy } from "./outcomes.ts";
import { findGuiltyEdits } from "./search.ts";

/** A drop in a few cases is traced within this many calls in all, and no check is too small to be given as many. */
const LEAST_ALLOWANCE = 200;

const NO_DIFFERENCE = "today's samples show no clear difference between the approved version and the change";
const UNTRACED =
  "the approved version does better today, but the search could not single out an edit within its limit on calls. Undo some edits, and check again";

type Found = Omit<DropCause, "calls" | "costUsd">;

/** Undefined where no prompt or setting has changed. */
export async function findCause(
  grading: Grading,
  approved: FrozenConfig,
  pairs: readonly Pair[],
  gates: readonly GateResult[],
  isOld: boolean,
): Promise<DropCause | undefined> {
  const edits = new Edits(grading.session, approved);
  if (edits.all.length + edits.fixed.length === 0) return undefined;
  const failure = {
    pairs,
    rules: grading.session.today.config.rules,
    gates: gates.filter(({ status }) => status === "fail"),
    allowance: Math.max(LEAST_ALLOWANCE, sum(pairs.map(({ now }) => now.length))),
    isOld,
  };
  const lab = new Experiments(grading, edits.texts);
  const found = await investigate(grading.session, lab, edits, failure)
    .catch((error: unknown) =>
      error instanceof StillgoodError ? unknown(error.message.replace(/\.$/, "")) : Promise.reject(error),
    )
    .finally(() => lab.close());
  return { ...found, calls: lab.spent.calls, costUsd: joinSpending(lab.spent, lab.judging).costUsd };
}

async function investigate(
  { suite, context }: Session,
  lab: Experiments,
  edits: Edits,
  failure: Failure,
): Promise<Found> {
  const cannotUndo = `the change to ${edits.fixed.slice(0, 3).join(" and ")} cannot be undone in an experiment`;
  if (edits.all.length === 0) return unknown(cannotUndo);
  const metric = metricBehind(failure.gates[0]!);
  const control = await runControl(lab, edits.without(edits.all), failure);
  if (!("probe" in control))
    return unknown(
      control.finding === "gone" ? "the drop does not show today, so check again" : NO_DIFFERENCE,
    );

  if (control.finding === "elsewhere") {
    if (edits.fixed.length > 0) return unknown(cannotUndo);
    for (const text of edits.texts.filter(({ isOnlyTracked }) => isOnlyTracked)) {
      if (!(await lab.readsFromCopy(text, control.probe.ids[0]!)))
        return unknown(
          `the app still runs when ${quote(text.name)} is missing from a scratch copy of the repository, so the experiment may not have used the approved text`,
        );
    }
    return {
      kind: "elsewhere",
      hunks: [],
      evidence: evidenceIn(control.probe, metric),
      mayBeCode: !suite.target.needsMessages,
    };
  }

  const isWide = control.probe.ids.length > MOST_SUSPECTS || lab.spent.calls > LEAST_ALLOWANCE / 2;
  const mostCalls = isWide ? lab.spent.calls + MOST_ALLOWANCES * failure.allowance : LEAST_ALLOWANCE;
  const baseline = resultsOf(failure, "before");
  const found = await findGuiltyEdits(
    { lab, edits, baseline, valueOf: valueBy(metric), mostCalls },
    control.probe,
  );
  if (!found) return unknown(NO_DIFFERENCE);
  const evidence = evidenceIn(found.mended, metric);
  if (found.guilty.length === 0) return { ...unknown(UNTRACED), evidence };
  return {
    kind: "edit",
    hunks: found.guilty.map(({ hunk }) => hunk),
    evidence,
    isPartial:
      failsWhenMended(failure, new Map([...control.probe.approved, ...found.mended.approved])) || undefined,
    patch: edits.patchFor(found.guilty, context.redactor.redact),
  };
}

function unknown(why: string): Found {
  return { kind: "unknown", hunks: [], why };
}

function evidenceIn(
  { ids, approved, changed }: Probe,
  { metric, check }: { metric: Metric; check?: string },
): DropCause["evidence"] {
  const measured = (results: Results): Measure => {
    const counted = (id: string): SampleResult[] =>
      (results.get(id) ?? []).map((one) => (metric === "passRate" ? withUnusableAsWrong(one) : one));
    return measureResults(
      metric,
      ids.map((id) => ({ results: counted(id) })),
      undefined,
      check,
    );
  };
  return { metric, check, cases: ids, without: measured(approved), with: measured(changed) };
}
