import { rounded, sum } from "../common/numbers.ts";
import { append } from "../common/values.ts";
import { awaitsReview } from "../judges/reviews.ts";
import { costOfReplies, type Reply } from "../model/reply.ts";
import { isContent, type Verdict, VERDICTS } from "../model/verdict.ts";
import { errorIn, repliesOf, type Sample, type SampleResult, sampleResultOf } from "./records.ts";
import { remember, type Served } from "./served.ts";
import { SentLog } from "./sent.ts";

export interface Spending {
  /** Requests, retries included. */
  calls: number;
  inputTokens: number;
  outputTokens: number;
  cachedInputTokens: number;
  /** Null when unknown. */
  costUsd: number | null;
}

export interface Loss {
  verdict: Verdict;
  reason: string;
  count: number;
  /** The first case that it happened to. */
  case: string;
}

/** Bounds what an app that puts a request id in its errors can make us keep. */
const MOST_REASONS = 200;

/** All that is kept in memory of a run. The texts are not: they can be far larger. */
export class Tally {
  readonly results = new Map<string, SampleResult[]>();
  readonly verdicts = Object.fromEntries(VERDICTS.map((verdict) => [verdict, 0])) as Record<Verdict, number>;
  readonly judges = noSpending();
  readonly served: Served = { target: [], fingerprints: [], judges: {} };
  readonly awaitingReview = new Set<string>();
  /** How many replies were wrong only by their decoration. */
  decorated = 0;
  hasReused = false;
  /** Set where the app is observed. */
  sent: SentLog | undefined;
  readonly #spent = noSpending();
  #hasUsage = false;
  readonly #losses = new Map<string, Loss>();

  add(sample: Sample): void {
    const result = sampleResultOf(sample);
    append(this.results, sample.case, result);
    this.verdicts[sample.verdict]++;
    this.hasReused ||= sample.isReused === true;
    if (sample.reply.modelCalls) (this.sent ??= new SentLog()).add(sample);
    for (const reply of repliesOf(sample)) {
      if (!sample.isReused) spend(this.#spent, reply);
      this.#hasUsage ||= reply.usage !== undefined;
      remember(this.served.target, reply.model);
      remember(this.served.fingerprints, reply.fingerprint);
      if (reply.misreading) remember((this.served.misreadings ??= []), reply.misreading);
    }
    for (const check of sample.checks ?? []) {
      if (check.isOnlyDecorated) this.decorated++;
      if (awaitsReview(check)) this.awaitingReview.add(sample.case);
      for (const reply of check.judge?.replies ?? []) {
        if (!sample.isReused) spend(this.judges, reply);
        remember((this.served.judges[check.judge?.name ?? ""] ??= []), reply.model);
      }
    }
    if (!isContent(sample)) this.#noteLoss(sample);
    else if (result.hadCheckError)
      this.#noteLoss({
        ...sample,
        verdict: "unjudged",
        reason: sample.checks?.find(({ status }) => status === "unjudged")?.reason,
      });
    else if (result.hadError) this.#noteLoss({ ...sample, verdict: "transport", reason: errorIn(sample) });
  }

  /** An app that was never seen to call a model may do so unseen, so its cost is not known. */
  get target(): Spending {
    return this.sent && !this.#hasUsage ? { ...this.#spent, costUsd: null } : this.#spent;
  }

  /** How many samples made no call to a model, for as long as no reply has shown any usage. */
  get silentWithoutUsage(): number {
    return this.#hasUsage ? 0 : sum([...(this.sent?.silent.values() ?? [])]);
  }

  /** The commonest reason for each verdict that is not content. */
  get losses(): Loss[] {
    const commonestFirst = [...this.#losses.values()].sort((a, b) => b.count - a.count);
    return commonestFirst.filter(
      (loss) => loss === commonestFirst.find(({ verdict }) => verdict === loss.verdict),
    );
  }

  #noteLoss({ verdict, reason = "", case: id }: Sample): void {
    const key = `${verdict} ${reason.slice(0, 60).replace(/\d+/g, "")}`;
    const loss = this.#losses.get(key);
    if (loss) loss.count++;
    else if (this.#losses.size < MOST_REASONS) this.#losses.set(key, { verdict, reason, count: 1, case: id });
  }
}

export function noSpending(): Spending {
  return { calls: 0, inputTokens: 0, outputTokens: 0, cachedInputTokens: 0, costUsd: 0 };
}

export function spend(spending: Spending, reply: Reply): void {
  const { usage, retried } = reply;
  const cost = costOfReplies([reply]);
  spending.calls += 1 + (retried?.length ?? 0);
  spending.inputTokens += usage?.inputTokens ?? 0;
  spending.outputTokens += usage?.outputTokens ?? 0;
  spending.cachedInputTokens += usage?.cachedInputTokens ?? 0;
  spending.costUsd = spending.costUsd === null || cost === undefined ? null : spending.costUsd + cost;
}

export function joinSpending(a: Spending, b: Spending): Spending {
  return {
    calls: a.calls + b.calls,
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cachedInputTokens: a.cachedInputTokens + b.cachedInputTokens,
    costUsd: a.costUsd === null || b.costUsd === null ? null : rounded(a.costUsd + b.costUsd),
  };
}
