import { count, meanOrNull, rounded } from "../common/numbers.ts";
import { mapValues, unique } from "../common/values.ts";
import { FORMAT } from "../model/format.ts";
import { isContent } from "../model/verdict.ts";
import { isInBatch } from "../evidence/batches.ts";
import { caseResultOf } from "../evidence/case-result.ts";
import { labelsOf } from "../evidence/majority-metrics.ts";
import { matchedTo } from "../evidence/matching.ts";
import { allMetrics, valuesOf } from "../evidence/metrics.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";
import { joined, mapped, only, type Samples } from "../evidence/samples.ts";
import { joinServed, type Served } from "../evidence/served.ts";
import type { CaseEntry, Snapshot } from "../evidence/snapshot.ts";
import { isMadeUpId } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { type Baseline, decodeDraws, encodeDraws, evidenceOf, hashOfBaseline } from "./format.ts";
import { firstBatch } from "./median.ts";
import { joinSent } from "../evidence/sent.ts";
import { screened, sentIn, withoutRequests, withSent } from "./requests.ts";

export const CALIBRATION_RUNS = 3;
/** Enough for any pull request's worth of promotions, and short enough to read. */
const MOST_ANCESTORS = 30;

export interface Promotion {
  suite: Suite;
  /** The cases to approve. */
  today: Snapshot;
  runs: readonly Run[];
  median: Run;
  promotedAt: string;
  note?: string;
  replaces: readonly string[];
}

/** The median run comes first among each case's samples. */
export function buildBaseline({
  suite,
  today,
  runs,
  median,
  promotedAt,
  note,
  replaces,
}: Promotion): Baseline {
  const { commit, dirty, tree, remembers } = median.header;
  const ordered = unique([median, ...runs]);
  const checksOf = new Map(suite.cases.map(({ id, checks }) => [id, checks.map((check) => check.id)]));
  const ids = new Set(today.cases.map(({ id }) => id));
  const sent = joinSent(ordered.map(({ evidence }) => evidence.sent));
  const approved = (run: Run): Samples =>
    only(run.evidence.samples, (sample) => isInBatch(sample, "first") && ids.has(sample.case));
  const baseline: Baseline = {
    format: FORMAT,
    hash: "",
    suite: suite.name,
    tenant: suite.tenant,
    file: suite.file,
    promotedAt,
    note,
    acceptedBy: undefined,
    gaveUp: undefined,
    commit,
    dirty,
    tree,
    remembers,
    replaces: unique(replaces).slice(0, MOST_ANCESTORS),
    run: median.id,
    runs: runs.map(({ id }) => id),
    calibrated: runs.length >= CALIBRATION_RUNS,
    metrics: {},
    served: servedIn(runs),
    setup: today.config,
    cases: today.cases.map((entry) =>
      verdictRow(entry, firstBatch(median, entry.id), checksOf.get(entry.id) ?? [], suite),
    ),
    samples: today.cases.map(({ id }) => ({
      id,
      runs: ordered.map((run) => encodeDraws(firstBatch(run, id))),
    })),
    replies: suite.keepReplies
      ? mapped(joined(ordered.map(approved)), (sample) => withoutRequests({ ...sample, isReused: undefined }))
      : undefined,
  };
  return sealed(withSent(baseline, sent && screened(suite, sent)));
}

/** The old baseline with some cases approved anew. All else about it stays as it was approved. */
export function withAdditions(old: Baseline, additions: Baseline, today: Snapshot): Baseline {
  const added = new Set(additions.cases.map(({ id }) => id));
  const { cases: matched } = matchedTo(today, evidenceOf(old));
  const present = new Set(today.cases.map(({ id }) => id));
  // An edit gives a case without an id of its own a new one, and the old one must not linger as a removed case.
  const madeUp = matched
    .flatMap(({ id }) => (isMadeUpId(id) && !present.has(id) ? id : []))
    .slice(0, count([...added], isMadeUpId));
  const superseded = new Set([...madeUp, ...added]);
  // An added case may take the id that a renumbered one had, so the kept cases take today's ids.
  const ids = new Map(old.cases.map(({ id }, index) => [id, matched[index]!.id]));
  const kept = <Row extends { id: string }>(rows: readonly Row[]): Row[] =>
    rows.map((row) => ({ ...row, id: ids.get(row.id)! })).filter(({ id }) => !superseded.has(id));
  const replies =
    old.replies && mapped(old.replies, (sample) => ({ ...sample, case: ids.get(sample.case)! }));
  const [before, after] = [sentIn(old), sentIn(additions)];
  const sent = before && {
    cases: new Map([
      ...[...before.cases]
        .map(([id, requests]) => [ids.get(id)!, requests] as const)
        .filter(([id]) => !superseded.has(id)),
      ...(after?.cases ?? []),
    ]),
    shared: new Map([...(after?.shared ?? []), ...before.shared]),
  };
  const baseline: Baseline = {
    ...old,
    format: FORMAT,
    note: [old.note, additions.note].filter(Boolean).join("\n") || undefined,
    gaveUp: undefined,
    replaces: additions.replaces,
    runs: [...old.runs, ...additions.runs],
    setup: { ...additions.setup, code: old.setup.code, reader: old.setup.reader },
    cases: [...kept(old.cases), ...additions.cases],
    samples: [...kept(old.samples), ...additions.samples],
    replies:
      replies &&
      additions.replies &&
      joined([only(replies, (sample) => !superseded.has(sample.case)), additions.replies]),
  };
  return sealed(withSent(baseline, sent));
}

/** With the figures and the hash that follow from the rest. */
export function sealed(baseline: Baseline): Baseline {
  const promoted = baseline.cases.map((entry, index) => ({
    ...labelsOf(entry),
    results: decodeDraws(baseline.samples[index]!.runs[0]!),
  }));
  const metrics = mapValues(allMetrics(promoted, baseline.setup.rules.minAgreement), (measure) => ({
    ...measure,
    value: measure.value && rounded(measure.value),
  }));
  return { ...baseline, metrics, hash: hashOfBaseline({ ...baseline, metrics }) };
}

function verdictRow(
  entry: CaseEntry,
  results: SampleResult[],
  checks: string[],
  suite: Suite,
): Baseline["cases"][number] {
  const { passed = false, score, content } = caseResultOf(results, suite.minAgreement);
  const scoreOf = (check: string): number =>
    meanOrNull(valuesOf(results, "score", check)) ??
    count(results, (result) => isContent(result) && !result.failed?.includes(check)) / content;
  return {
    ...entry,
    passed,
    score: rounded(score ?? 0),
    tolerance: suite.caseTolerance,
    checks: Object.fromEntries(checks.map((check) => [check, rounded(scoreOf(check))])),
  };
}

export function servedIn(runs: readonly Run[]): Served {
  return joinServed(runs.map(({ evidence }) => evidence.served));
}
