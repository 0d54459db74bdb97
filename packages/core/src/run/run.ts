import { randomBytes } from "node:crypto";
import { rounded } from "../common/numbers.ts";
import type { Snapshot } from "../suite/setup.ts";
import type { Verdict } from "../verdicts/verdict.ts";
import { fold } from "./fold.ts";
import { allMetrics, type MarkedCase, type Measure } from "./metrics.ts";
import type { Ending, Mark, RunHeader, Sample } from "./records.ts";
import { type Loss, type Served, type Spending, Tally } from "./tally.ts";

export type Samples = () => AsyncIterable<Sample> | Iterable<Sample>;

/** One side of a comparison: a run, or the pooled runs of a baseline. */
export interface Evidence extends Snapshot {
  marks: ReadonlyMap<string, readonly Mark[]>;
  served: Served;
  /** The raw replies, where they were kept. */
  samples?: Samples;
}

/** Where a run's samples go as they arrive: a file, or memory. */
export interface Sink {
  write(line: Sample | Ending): void;
  samples: Samples;
}

export interface RunEvidence extends Evidence {
  header: RunHeader;
  samples: Samples;
  awaitingReview: ReadonlySet<string>;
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
  readonly undecided: string[];
  readonly losses: Loss[];
  readonly #evidence: RunEvidence;

  constructor(header: RunHeader, snapshot: Snapshot, tally: Tally, ending: Ending, samples: Samples) {
    const { marks, served, awaitingReview } = tally;
    const { minAgreement } = snapshot.setup.rules;
    const { calls, ...usage } = tally.target;
    this.#evidence = { ...snapshot, header, marks, served, samples, awaitingReview };
    this.id = header.id;
    this.status = ending.end;
    this.why = ending.why;
    this.origin = header.origin;
    this.calls = header.kind === "rescore" ? 0 : calls;
    this.verdicts = tally.verdicts;
    this.metrics = allMetrics(markedCases(this.#evidence), minAgreement);
    this.usage = { ...usage, costUsd: usage.costUsd && rounded(usage.costUsd) };
    this.judgeUsage = tally.judges.calls > 0 ? tally.judges : undefined;
    this.undecided = snapshot.cases
      .map(({ id }) => id)
      .filter((id) => isUndecided(marks.get(id), snapshot.setup.rules.samples, minAgreement));
    this.losses = tally.losses;
  }

  get evidence(): RunEvidence {
    return this.#evidence;
  }
}

/** A split among the few samples of a check that stopped early is not a verdict on the case. */
export function isUndecided(
  marks: readonly Mark[] | undefined,
  samples: number,
  minAgreement?: number,
): boolean {
  if (!marks) return false;
  const first = marks.filter(({ batch }) => batch === 1);
  const { passed, content } = fold(first, minAgreement);
  return passed === undefined && (content === 0 || first.length >= samples);
}

function markedCases({ cases, marks }: Pick<Evidence, "cases" | "marks">): MarkedCase[] {
  return cases.map(({ id, positive }) => ({ expectsPositive: positive, marks: marks.get(id) ?? [] }));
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

  marksOf(id: string): readonly Mark[] {
    return this.tally.marks.get(id) ?? [];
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

/** Ids sort by time, even within one millisecond, and the random end keeps two processes apart. */
export function newRunId(now: Date): string {
  lastIdTime =
    now.getTime() > lastIdTime || now.getTime() < lastIdTime - 1000 ? now.getTime() : lastIdTime + 1;
  const time = new Date(lastIdTime).toISOString().replace(/[-:.Z]/g, "");
  return `${time.replace("T", "-")}-${randomBytes(3).toString("hex")}`;
}
