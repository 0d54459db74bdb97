import { randomBytes } from "node:crypto";
import { count, rounded } from "../common/numbers.ts";
import { isUnusable, type Verdict } from "../model/verdict.ts";
import { isInBatch } from "./batches.ts";
import { caseResultOf } from "./case-result.ts";
import type { Evidence } from "./evidence.ts";
import { labelsOf, type Measure } from "./majority-metrics.ts";
import { allMetrics, type SampledCase } from "./metrics.ts";
import type { Ending, RunHeader, Sample, SampleResult } from "./records.ts";
import type { Samples } from "./samples.ts";
import type { Snapshot } from "./snapshot.ts";
import { type Loss, type Spending, Tally } from "./tally.ts";
import type { SentLog } from "./sent.ts";

/** Where a run's samples go as they arrive: a file, or memory. */
export interface Sink {
  write(line: Sample | Ending): void;
  samples: Samples;
}

/** A finished run. Its own fields are the run summary that `--json` prints. */
export class Run {
  readonly id: string;
  readonly status: Ending["end"];
  /** Why it is not complete. */
  readonly why?: string;
  /** The runs that it continues, rescores or merges. */
  readonly origin?: string[];
  /** Requests to the target, retries included. */
  readonly calls: number;
  readonly verdicts: Record<Verdict, number>;
  readonly metrics: Record<string, Measure>;
  readonly usage: Omit<Spending, "calls">;
  readonly judgeUsage?: Spending;
  /** The cases that mostly gave a wrong or an unusable reply. */
  readonly failing: string[];
  readonly undecided: string[];
  readonly losses: Loss[];
  /** How many replies failed `equals` only by the markup, quotes or full stop around them. */
  readonly decorated?: number;
  readonly #header: RunHeader;
  readonly #hasReused: boolean;
  readonly #sent: SentLog | undefined;
  readonly #evidence: Evidence & { samples: Samples };

  constructor(header: RunHeader, snapshot: Snapshot, tally: Tally, ending: Ending, samples: Samples) {
    const { results, served, sent, awaitingReview } = tally;
    const { minAgreement } = snapshot.config.rules;
    const { calls, ...usage } = tally.target;
    this.#header = header;
    this.#evidence = {
      ...snapshot,
      results,
      served,
      sent,
      samples,
      awaitingReview,
      unchanged: unchangedIn(header),
    };
    this.#hasReused = tally.hasReused || Boolean(this.#evidence.unchanged);
    this.#sent = sent;
    this.id = header.id;
    this.status = ending.end;
    this.why = ending.why;
    this.origin = header.origin;
    this.calls = header.kind === "rescore" ? 0 : calls;
    this.verdicts = tally.verdicts;
    this.metrics = allMetrics(sampledCases(this.#evidence), minAgreement);
    this.usage = { ...usage, costUsd: usage.costUsd && rounded(usage.costUsd) };
    this.judgeUsage = tally.judges.calls > 0 ? tally.judges : undefined;
    this.failing = snapshot.cases.map(({ id }) => id).filter((id) => isFailing(results.get(id) ?? []));
    this.undecided = snapshot.cases
      .map(({ id }) => id)
      .filter((id) => isUndecided(results.get(id), snapshot.config.rules.samples, minAgreement));
    this.losses = tally.losses;
    this.decorated = tally.decorated || undefined;
  }

  /** What is known of its calls to models, where the app was observed. */
  get sent(): SentLog | undefined {
    return this.#sent;
  }

  /** Whether any case of it was not sampled anew. */
  get hasReused(): boolean {
    return this.#hasReused;
  }

  get header(): RunHeader {
    return this.#header;
  }

  get evidence(): Evidence & { samples: Samples } {
    return this.#evidence;
  }
}

function unchangedIn({ reuse }: RunHeader): Set<string> | undefined {
  return reuse?.unchanged.length ? new Set(reuse.unchanged) : undefined;
}

export function isFailing(results: readonly SampleResult[]): boolean {
  const bad = count(
    results,
    (result) =>
      result.verdict === "wrong" || isUnusable(result) || (result.verdict === "transport" && result.hadError),
  );
  return bad > 0 && bad >= count(results, ({ verdict }) => verdict === "ok");
}

/** A split among the few samples of a check that stopped early is not a verdict on the case. */
export function isUndecided(
  results: readonly SampleResult[] | undefined,
  samples: number,
  minAgreement?: number,
): boolean {
  if (!results) return false;
  const drawn = results.filter((result) => !isInBatch(result, "fresh"));
  const { passed, content } = caseResultOf(drawn, minAgreement);
  return passed === undefined && (content === 0 || drawn.length >= samples);
}

export function sampledCases({ cases, results }: Pick<Evidence, "cases" | "results">): SampledCase[] {
  return cases.map((entry) => ({ ...labelsOf(entry), results: results.get(entry.id) ?? [] }));
}

/** A run in the making. Samples are only ever added. */
export class RunLog {
  readonly tally = new Tally();
  readonly header: RunHeader;
  readonly snapshot: Snapshot;
  readonly #sink: Sink;

  constructor(header: RunHeader, snapshot: Snapshot, sink: Sink = memorySink()) {
    this.header = header;
    this.snapshot = snapshot;
    this.#sink = sink;
  }

  add(sample: Sample): void {
    this.#sink.write(sample);
    this.tally.add(sample);
  }

  /** The samples so far. Its results grow as more are added. */
  get evidence(): Evidence {
    const { results, served, sent, awaitingReview } = this.tally;
    return {
      ...this.snapshot,
      results,
      served,
      sent,
      awaitingReview,
      samples: this.#sink.samples,
      unchanged: unchangedIn(this.header),
    };
  }

  resultsOf(id: string): readonly SampleResult[] {
    return this.tally.results.get(id) ?? [];
  }

  finish(ending: Ending): Run {
    this.#sink.write(ending);
    return new Run(this.header, this.snapshot, this.tally, ending, this.#sink.samples);
  }
}

function memorySink(): Sink {
  const samples: Sample[] = [];
  return {
    write(line) {
      if ("case" in line) samples.push(line);
    },
    samples: () => samples,
  };
}

let lastIdTime = 0;

/**
 * Ids sort in the order made, even within one millisecond, and even after a run whose clock was fast: `latest` is the
 * last id in the store. The random end keeps two processes apart.
 */
export function newRunId(now: Date, latest = ""): string {
  lastIdTime =
    now.getTime() > lastIdTime || now.getTime() < lastIdTime - 1000 ? now.getTime() : lastIdTime + 1;
  const latestTime =
    Date.parse(latest.replace(/^(.{4})(..)(..)-(..)(..)(..)(...).*/, "$1-$2-$3T$4:$5:$6.$7Z")) || 0;
  const time = new Date(Math.max(lastIdTime, latestTime + 1)).toISOString().replace(/[-:.Z]/g, "");
  return `${time.replace("T", "-")}-${randomBytes(3).toString("hex")}`;
}
