/** After a confirmed drop beside a change: was it the change, and which part of it? */
import type { FileChange } from "../changes/change.ts";
import { StillgoodError } from "../common/errors.ts";
import { sum } from "../common/numbers.ts";
import type { DropCause } from "../comparison/cause.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { type Evidence, overlaid } from "../evidence/evidence.ts";
import type { Measure } from "../evidence/majority-metrics.ts";
import { measureResults } from "../evidence/metrics.ts";
import { type SampleResult, withUnusableAsWrong } from "../evidence/records.ts";
import { metricBehind } from "../gate/contrast.ts";
import { CAUSE } from "../gate/thresholds.ts";
import type { Grading } from "../grading/grading.ts";
import type { Session } from "../session/session.ts";
import type { Metric } from "../suite/gate-config.ts";
import { runControl } from "./control.ts";
import { Edits, partsOf } from "./edits.ts";
import { Experiments } from "./experiments.ts";
import { failsWhenMended, type Failure, type SideBySide } from "./failure.ts";
import { unprovenControl } from "./proof.ts";
import { findGuiltyEdits } from "./search.ts";

const NO_DIFFERENCE = "today's samples show no clear difference between the approved version and the change";
const UNTRACED =
  "the approved version does better today, but the search could not single out an edit within its limit on calls. Undo some edits, and check again";

type Found = Omit<DropCause, "calls" | "costUsd">;

/** Undefined unless the check failed, the target is live, and something has changed. `isOld` is for a stored run. */
export async function findCause(
  grading: Grading,
  comparison: Comparison,
  change: FileChange | undefined,
  isOld: boolean,
): Promise<DropCause | undefined> {
  if (comparison.outcome !== "fail" || grading.session.suite.target.readRecording) return undefined;
  const { today, before, after, pairs } = comparison.evidence();
  if (!before) return undefined;
  const edits = new Edits(grading.session, before.config, change);
  if (edits.all.length + edits.fixed.length === 0) return undefined;
  const failure = {
    today,
    before,
    after,
    gates: comparison.gates.filter(({ status }) => status === "fail"),
    budget: CAUSE.budgetFactor * Math.max(CAUSE.leastBudget, sum(pairs.map(({ now }) => now.length))),
    isOld,
  };
  const lab = new Experiments(grading, edits.texts);
  const found = await investigate(grading.session, lab, edits, failure)
    .catch((error: unknown) =>
      error instanceof StillgoodError ? unknown(error.message.replace(/\.$/, "")) : Promise.reject(error),
    )
    .finally(() => lab.close());
  return { ...found, calls: lab.calls, costUsd: lab.spent.costUsd };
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
  const old = edits.without(edits.all);
  if (!(await lab.loads(old)))
    return unknown(
      edits.fixed.length > 0
        ? cannotUndo
        : "the app does not load without the change, in a scratch copy of the repository",
    );
  const control = await runControl(lab, old, failure);
  if (!("shown" in control))
    return unknown(
      control.finding === "gone" ? "the drop does not show today, so check again" : NO_DIFFERENCE,
    );

  if (control.finding === "elsewhere") {
    const doubt =
      edits.fixed.length > 0 ? cannotUndo : await unprovenControl(lab, edits, control.shown.ids[0]!);
    if (doubt) return unknown(`the control does no better, but ${doubt}`);
    return {
      kind: "elsewhere",
      hunks: [],
      evidence: evidenceIn(control.shown, metric),
      mayBeCode: !suite.target.needsMessages && !suite.target.runsInFolder,
    };
  }

  const isWide = control.shown.ids.length > CAUSE.suspects || lab.calls > CAUSE.leastBudget / 2;
  const mostCalls = isWide ? lab.calls + failure.budget : CAUSE.leastBudget;
  const found = await findGuiltyEdits({ lab, edits, failure, mostCalls }, control.shown);
  if (!found) return unknown(NO_DIFFERENCE);
  const evidence = evidenceIn(found.mended, metric);
  if (found.guilty.length === 0) return { ...unknown(UNTRACED), evidence };
  return {
    kind: "edit",
    hunks: partsOf(found.guilty).map(({ hunk }) => hunk),
    evidence,
    isPartial: failsWhenMended(failure, overlaid(control.shown.approved, found.mended.approved)) || undefined,
    patch: edits.patchFor(found.guilty, context.redactor.redact),
  };
}

function unknown(why: string): Found {
  return { kind: "unknown", hunks: [], why };
}

function evidenceIn(
  { ids, approved, changed }: SideBySide,
  { metric, check }: { metric: Metric; check?: string },
): DropCause["evidence"] {
  const measured = ({ results }: Evidence): Measure => {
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
