/** Everything that a report says about one run against one baseline. */
import { type Change, checkChanges, promptDiffsBetween, targetChanges } from "../changes/changes.ts";
import { judgeChanges } from "../changes/judge-changes.ts";
import { ruleChanges, skipChanges } from "../changes/rule-changes.ts";
import type { TextDiff } from "../changes/text-diff.ts";
import type { DropCause } from "../experiments/cause.ts";
import { Contrast } from "../gate/contrast.ts";
import type { Decision } from "../gate/decide.ts";
import { gatesFor } from "../gate/gates.ts";
import { isInBaseline, type Pair } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import { type Verdict, verdictCounts } from "../model/verdict.ts";
import type { Compared } from "../evidence/compared.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { isUndecided, type Run } from "../evidence/run.ts";
import type { Served } from "../evidence/served.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import type { Spending } from "../evidence/tally.ts";
import { isShownOnlyWhenOpen, type Metric } from "../suite/gate-config.ts";
import { type CaseScore, type MovedCase, movedCases, scoreOf } from "./movement.ts";
import type { PreferenceTally } from "./preferences.ts";

/** How two sides differ, before any gate has its say. */
export interface Differences {
  cases: Record<"worse" | "better" | "undecided" | "added" | "removed" | "edited" | "skipped", string[]>;
  moved: MovedCase[];
  /** New and edited cases, which no baseline guards yet. */
  notInBaseline: (CaseScore & { id: string })[];
  promptDiffs: TextDiff[];
  judgeDiffs: TextDiff[];
  changes: Change[];
}

/** One metric on two sides. */
export interface Shift {
  metric: Metric;
  family?: string;
  check?: string;
  before: number | null;
  after: number | null;
}

/** An earlier baseline that did better on the same cases. */
export interface BestApproved {
  promotedAt: string;
  /** How far the pass rate of the present one lies below it. */
  distance: number;
}

export interface Example {
  verdict: Verdict;
  score?: number;
  output: string;
  reason?: string;
  /** Its tool calls, in order. */
  steps?: string[];
}

/** Where a trajectory left the baseline's. A side that made no call at that step has none. */
export interface Departure {
  step: number;
  before?: string;
  now?: string;
}

export interface Comparison extends Decision, Differences {
  suite: string;
  run: Run;
  /** What the run was held against: a baseline, or another run. */
  against?: {
    run: string;
    at: string;
    commit?: string;
    dirty?: boolean;
    note?: string;
    calibrated: boolean;
    ageDays: number;
    best?: BestApproved;
  };
  /** After a failure beside a changed prompt or setting: what experiments found. */
  cause?: DropCause;
  /** Set where the run is older than an edit to the feature. */
  stale?: string;
  /** Of the run's samples, as today's checks grade them. */
  verdicts: Partial<Record<Verdict, number>>;
  /** Cost and latency, where they moved beyond noise, gated or not. */
  operations: Shift[];
  /** Set where the check would miss even a large drop. */
  isTooNoisy?: boolean;
  /** Why quality could not be judged at all. */
  blockers: string[];
  /** The baseline's own replies under its checks and under today's: the shift of scale. */
  rescored?: Shift[];
  /** What the judges spent on grading either side's stored replies again. */
  rescoringUsage?: Spending;
  judges: { name: string; isAudited: boolean }[];
  skipped: { id: string; reason: string }[];
  /** A reply from before and after, for the cases that moved most. */
  examples: { id: string; before?: Example; now?: Example; departure?: Departure }[];
  /** For each `preference` check. */
  preferences?: PreferenceTally[];
  /** Subjects of the commits since the baseline, given where nothing tracked changed. */
  commits?: string[];
  /** For `toPage`. It is a function, so that it stays out of the JSON. */
  evidence: () => ComparedRuns;
}

export interface ComparedRuns extends Compared {
  pairs: readonly Pair[];
  today: Snapshot;
  /** The models that answered and judged the run. */
  served: Served;
  /** The baseline's hash. */
  baseline?: string;
  /** Whether the baseline is graded by other checks, thresholds or judges than it was approved under. */
  isRegraded: boolean;
}

/** `today` gives the rules and the cases; `candidate` gives the prompts and the target that were run. */
export function differencesOf(
  pairs: readonly Pair[],
  today: Snapshot,
  baseline: Evidence | undefined,
  candidate: Pick<Evidence, "config" | "served">,
  skipped: readonly string[] = [],
): Differences {
  const { rules } = today.config;
  const moved = movedCases(pairs, rules);
  const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);
  const known = new Set(idsOf(baseline?.cases ?? []));
  const present = new Set([...idsOf(pairs), ...skipped]);
  const notInBaseline = baseline ? pairs.filter((pair) => !isInBaseline(pair)) : [];
  const judged = baseline && judgeChanges(baseline, { ...today, served: candidate.served });
  return {
    cases: {
      worse: idsOf(moved.filter(({ kind }) => kind === "collapsed" || kind === "worse")),
      better: idsOf(moved.filter(({ kind }) => kind === "better")),
      undecided: idsOf(
        pairs.filter(({ now }) => now.length > 0 && isUndecided(now, rules.samples, rules.minAgreement)),
      ),
      added: idsOf(notInBaseline).filter((id) => !known.has(id)),
      removed: [...known].filter((id) => !present.has(id)),
      skipped: skipped.filter((id) => known.has(id)),
      edited: idsOf(notInBaseline).filter((id) => known.has(id)),
    },
    moved,
    notInBaseline: notInBaseline.map(({ id, now }) => ({ id, ...scoreOf(now) })),
    promptDiffs: baseline ? promptDiffsBetween(baseline, candidate) : [],
    judgeDiffs: judged?.diffs ?? [],
    changes: judged
      ? [
          ...judged.changes,
          ...targetChanges(baseline, candidate),
          ...checkChanges(baseline, today),
          ...ruleChanges(baseline, today),
          ...skipChanges(skipped.filter((id) => known.has(id))),
        ]
      : [],
  };
}

export function verdictsIn(pairs: readonly Pair[]): Comparison["verdicts"] {
  return verdictCounts(pairs.flatMap(({ now }) => now));
}

/** Every gated metric on both sides, with no verdict on it. */
export function shiftsOf(pairs: readonly Pair[], { config: { rules } }: Snapshot): Shift[] {
  const gates = gatesFor(pairs, rules).filter((gate) => !isShownOnlyWhenOpen(gate));
  return gates.map((gate) => {
    const { baseline, current } = new Contrast(gate, "both");
    return {
      metric: gate.metric,
      family: gate.family,
      check: gate.check,
      before: baseline.value,
      after: current.value,
    };
  });
}

/** The least shares worth a reader's time. Response times differ between two machines by more than noise shows. */
const LEAST_MOVE = { cost: 0.01, latency: 0.25 };
const LEAST_LATENCY_MOVE_MS = 50;

export function movedOperations(pairs: readonly Pair[]): Shift[] {
  return (["cost", "latency"] as const).flatMap((metric) => {
    const contrast = new Contrast({ metric, tolerance: 0, pairs }, "both");
    const [before, after] = [contrast.baseline.value, contrast.current.value];
    const least = Math.max(
      LEAST_MOVE[metric] * (before ?? 0),
      metric === "latency" ? LEAST_LATENCY_MOVE_MS : 0,
    );
    return Math.abs(contrast.drop) > Math.max(least, contrast.reachOfNoise(0.001))
      ? [{ metric, before, after }]
      : [];
  });
}

/** Where the approved version does no better today, the drop is real, and is no verdict on the change. */
export function withCause(comparison: Comparison, cause: DropCause | undefined): Comparison {
  if (cause?.kind !== "elsewhere") return { ...comparison, cause };
  const gates = comparison.gates.map((gate): GateResult =>
    gate.status === "fail" ? { ...gate, status: "inconclusive", reason: "not-this-change" } : gate,
  );
  return { ...comparison, outcome: "inconclusive", gates, cause };
}
