/** What a run stores: a header, a snapshot of the suite, one record for each sample, and an ending. */
import * as z from "zod";
import { treeSchema } from "../files/repository.ts";
import { formatSchema } from "../model/format.ts";
import { errorOf, type Reply, replySchema, totalOf } from "../model/reply.ts";
import {
  type CheckResult,
  type Grade,
  gradeSchema,
  isContent,
  isUnusable,
  type Verdict,
} from "../model/verdict.ts";
import { caseEntrySchema, frozenConfigSchema } from "./snapshot.ts";
import type { ModelCall } from "../model/model-call.ts";

/** What a check of a change did not have to sample. */
const reuseSchema = z.object({
  /** The cases that were proved to do what they did in the run's baseline. */
  unchanged: z.array(z.string()),
  /** The earlier push whose samples it took over. */
  taken: z.object({ run: z.string(), sampledAt: z.string(), cases: z.int() }).optional(),
  /** What kept cases from being reused. */
  note: z.string().optional(),
});
export type Reuse = z.output<typeof reuseSchema>;

export const runHeaderSchema = z.object({
  format: formatSchema,
  id: z.string(),
  suite: z.string(),
  tenant: z.string().optional(),
  kind: z.enum(["run", "partial", "check", "calibration", "addition", "rescore", "merge"]),
  createdAt: z.string(),
  commit: z.string().optional(),
  dirty: z.boolean().optional(),
  /** The repository's files as the run began, where the target is an app. */
  tree: treeSchema.optional(),
  /** Set where the app remembers its replies, so that each repeat of a case came from a new process. */
  remembers: z.boolean().optional(),
  /** Runs with the same source hold the same replies, so together they are no more evidence than one. */
  source: z.string(),
  /** Where the replies are a recording's: which, and which share of it. */
  replay: z.object({ fingerprint: z.string(), share: z.int() }).optional(),
  /** The runs that this one continues, rescores or merges. */
  origin: z.array(z.string()).optional(),
  /** Shared by the three runs of one calibration. */
  calibration: z.string().optional(),
  shard: z.object({ index: z.int(), of: z.int() }).optional(),
  /** The hash of the baseline that stood when it was made. */
  baseline: z.string().optional(),
  reuse: reuseSchema.optional(),
});
export type RunHeader = z.output<typeof runHeaderSchema>;

/** Where a run's replies came from. A run that is made from another has that one's. */
export type Provenance = Pick<RunHeader, "source" | "replay">;

export function provenanceOf({ source, replay }: RunHeader): Provenance {
  return { source, replay };
}

export const storedSnapshotSchema = z.object({ setup: frozenConfigSchema, cases: z.array(caseEntrySchema) });

export const endingSchema = z.object({
  end: z.enum(["complete", "stopped-early", "interrupted", "outage", "over-budget"]),
  why: z.string().optional(),
});
export type Ending = z.output<typeof endingSchema>;

export const sampleSchema = z.object({
  case: z.string(),
  /** 1, or 2 for the fresh batch that confirms a drop. */
  batch: z.literal([1, 2]),
  /** Set on a sample beyond the planned ones. A diagnosis enters no figure over many cases. */
  extra: z.enum(["redraw", "diagnosis"]).optional(),
  ...gradeSchema.shape,
  reply: replySchema,
  /** The replies to a case's earlier turns. */
  earlier: z.array(replySchema).optional(),
  /** Set where a baseline or an earlier push drew it. It is no new sample, and cost nothing. */
  isReused: z.boolean().optional(),
  /** Set where checks saw secrets: the name of the one behind each `[redacted]` in its replies. */
  blanked: z.array(z.string()).optional(),
});
export type Sample = z.output<typeof sampleSchema>;
export type Slot = Pick<Sample, "batch" | "extra">;

export function sampleOf(
  id: string,
  { batch, extra }: Slot,
  grade: Grade,
  reply: Reply,
  earlier?: Reply[],
): Sample {
  const { verdict, answer, positive, answered, reason, checks } = grade;
  return { case: id, batch, extra, verdict, answer, positive, answered, reason, checks, reply, earlier };
}

/** A sample without its texts: all that metrics and gates need. */
export interface SampleResult extends Slot {
  verdict: Verdict;
  positive?: boolean;
  answered?: string;
  /** By graded check. */
  scores?: Record<string, number[]>;
  /** By `preference` check, against one of the baseline's replies. */
  preferences?: Record<string, number>;
  /** The ids of the checks that failed. */
  failed?: string[];
  /** Whether the target failed on it, on any attempt, other than by being busy. */
  hadError?: boolean;
  /** Whether a check broke down on it, even if another then decided the verdict. A busy judge does not count. */
  hadCheckError?: boolean;
  /** Set where some check gave no pass or fail: whether each of the others passed. */
  partial?: Record<string, boolean>;
  costUsd?: number;
  /** Set where version 0.2 would have counted another cost. */
  earlierCostUsd?: number;
  latencyMs?: number;
}

export function sampleResultOf(sample: Sample): SampleResult {
  const { batch, extra, verdict, positive, checks = [] } = sample;
  const replies = repliesOf(sample);
  const compared = checks.filter((check) => check.preference);
  const scored = checks.filter((check) => check.scores);
  return {
    batch,
    extra,
    verdict,
    positive,
    answered: sample.answered,
    scores:
      scored.length > 0 ? Object.fromEntries(scored.map(({ id, scores = [] }) => [id, scores])) : undefined,
    preferences:
      compared.length > 0
        ? Object.fromEntries(compared.map(({ id, preference }) => [id, preference!.score]))
        : undefined,
    failed:
      verdict === "wrong" ? checks.filter(({ status }) => status === "fail").map(({ id }) => id) : undefined,
    hadError: errorIn(sample) === undefined ? undefined : true,
    hadCheckError: (checks.length > 0 ? !checks.every(isSettledOrBusy) : verdict === "unjudged") || undefined,
    partial:
      verdict === "ok" || checks.every(isDecided)
        ? undefined
        : Object.fromEntries(checks.filter(isDecided).map(({ id, status }) => [id, status === "pass"])),
    costUsd: totalOf(replies.map((reply) => reply.usage?.costUsd)),
    earlierCostUsd: replies.some((reply) => reply.earlierUsage)
      ? totalOf(replies.map((reply) => (reply.earlierUsage ?? reply.usage)?.costUsd))
      : undefined,
    latencyMs: totalOf(replies.map((reply) => reply.latencyMs)),
  };
}

export function errorIn(sample: Sample): string | undefined {
  return sample.earlier
    ? repliesOf(sample)
        .map(errorOf)
        .find((error) => error !== undefined)
    : errorOf(sample.reply);
}

function isDecided({ status }: CheckResult): boolean {
  return status === "pass" || status === "fail";
}

/** Undefined where that check gave no result. */
export function passedCheck(result: SampleResult, check: string): boolean | undefined {
  if (result.partial) return result.partial[check];
  return isContent(result) ? !result.failed?.includes(check) : undefined;
}

function isSettledOrBusy({ status, judge }: CheckResult): boolean {
  return status !== "unjudged" || (judge?.replies.some(({ isBusy }) => isBusy) ?? false);
}

export function repliesOf({ earlier, reply }: Sample): Reply[] {
  return earlier ? [...earlier, reply] : [reply];
}

/** The calls that an observed app made for a sample, over all of its turns. */
export function modelCallsOf(sample: Sample): ModelCall[] {
  return repliesOf(sample).flatMap(({ modelCalls = [] }) => modelCalls);
}

export function judgeRepliesOf({ checks = [] }: Pick<Grade, "checks">): Reply[] {
  return checks.flatMap((check) => check.judge?.replies ?? []);
}

/** For where an unusable reply is simply a failure of the feature. */
export function withUnusableAsWrong(result: SampleResult): SampleResult {
  return isUnusable(result) ? { ...result, verdict: "wrong" } : result;
}
