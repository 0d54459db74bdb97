/** The one HTTP client under every provider and service: retries, rate limits, and giving up. */
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, StillgoodError } from "../../common/errors.ts";
import { quote } from "../../common/words.ts";
import { withoutKeyFragments } from "../secrets.ts";
import { DEFAULT_TIMEOUT_SECONDS, failure, Outage, type Reply, type TargetContext } from "../target.ts";
import { connect, type HttpRequest, type HttpResponse } from "./connection.ts";
import type { Attempt } from "./failures.ts";
import { Limiter } from "../limiter.ts";

type Build = () => HttpRequest | Promise<HttpRequest>;
type Read = (response: HttpResponse) => Attempt;

export interface HttpClient {
  concurrency: number;
  send(caseId: string, build: Build, read: Read): Promise<Reply>;
}

const MOST_AT_ONCE = 64;
const DEFAULT_RETRIES = 3;
/** A rate limit is the server asking us to wait, so it gets more patience: over a minute, once it has answered. */
const PATIENCE = {
  failure: { retriesEach: 1, firstWaitMs: 250, longestWaitMs: 8000 },
  limited: { retriesEach: 2, firstWaitMs: 500, longestWaitMs: 8000 },
  limitedAfterAnswers: { retriesEach: 3, firstWaitMs: 500, longestWaitMs: 20_000 },
};
const LONGEST_WAIT_MS = 5 * 60_000;
/** An endpoint is dead once it has answered nothing for this long, over this many cases. */
const DEAD_AFTER = { ms: 12_000, cases: 6 };

export async function httpClient(
  url: string,
  { timeout = DEFAULT_TIMEOUT_SECONDS, retries = DEFAULT_RETRIES }: { timeout?: number; retries?: number },
  { signal, redact, concurrency = MOST_AT_ONCE }: TargetContext,
): Promise<HttpClient> {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new StillgoodError(
      "bad-suite",
      `${quote(redact(url))} is not a URL. Start it with http:// or https://.`,
    );
  }
  const origin = new URL(url);
  const exchange = await connect(origin, timeout, signal);
  const limiter = new Limiter(concurrency);
  const everLost = new Set<string>();
  let newlyLost = 0;
  let answers = 0;
  let failingSince: number | undefined;
  let quietUntil = 0;
  let stopped: Error | undefined;

  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {});
  const describe = (error = ""): string => quote(withoutKeyFragments(redact(error)), 500);

  async function attempt(build: Build, read: Read): Promise<Attempt & { latencyMs: number }> {
    const started = performance.now();
    let result: Attempt;
    try {
      result = read(await exchange(await build()));
    } catch (error) {
      result = { ...failure(messageOf(error)), retry: error instanceof RangeError ? undefined : {} };
    }
    if (result.finish !== "transport") {
      answers++;
      failingSince = undefined;
      newlyLost = 0;
    } else if (result.retry) {
      failingSince ??= started;
    }
    return Object.assign(result, { latencyMs: Math.round(performance.now() - started) });
  }

  function noteLost(caseId: string, { error, retry }: Attempt): void {
    // A case that always fails says nothing about the endpoint, however often it is drawn again.
    if (!everLost.has(caseId)) newlyLost++;
    everLost.add(caseId);
    const isDead =
      newlyLost >= DEAD_AFTER.cases && performance.now() - (failingSince ?? Infinity) > DEAD_AFTER.ms;
    if (isDead || (retry?.afterMs ?? 0) > LONGEST_WAIT_MS) {
      stopped ??= new Outage(`${quote(redact(origin.host))} is not answering: ${describe(error)}`);
    }
  }

  async function send(caseId: string, build: Build, read: Read): Promise<Reply> {
    const retried: NonNullable<Reply["retried"]> = [];
    let failures = 0;
    let waits = 0;
    let answersSeen = answers;
    await limiter.acquire();
    for (;;) {
      while (quietUntil > Date.now() && !signal.aborted) await pause(quietUntil - Date.now());
      if (stopped || signal.aborted) {
        limiter.release("failed");
        throw stopped ?? signal.reason;
      }
      const { retry, stopsRun, ...reply } = await attempt(build, read);
      if (stopsRun) {
        const advice = reply.error?.startsWith("HTTP 3")
          ? "Redirects are not followed, so give the address that it leads to."
          : "Check the key, its quota, the model's name and the parameters.";
        const cause = `${redact(origin.host)} rejected the request: ${describe(reply.error)}. ${advice}`;
        stopped ??= new StillgoodError("target-rejected", cause);
        continue;
      }

      // While other requests get through, a rate limit only means that our turn has not come.
      if (retry?.isRateLimit && answers > answersSeen && retried.length < 10 * retries) waits = 0;
      answersSeen = answers;
      const tries = retry?.isRateLimit ? waits++ : failures++;
      const { retriesEach, firstWaitMs, longestWaitMs } =
        PATIENCE[!retry?.isRateLimit ? "failure" : answers > 0 ? "limitedAfterAnswers" : "limited"];
      const isSpent = tries >= retries * retriesEach;
      if (!retry || isSpent || (retry.afterMs ?? 0) > LONGEST_WAIT_MS) {
        if (retry) noteLost(caseId, { ...reply, retry });
        limiter.release(reply.finish === "transport" ? "failed" : "answered");
        return retried.length > 0 ? { ...reply, retried } : reply;
      }

      retried.push({ error: reply.error ?? "", latencyMs: reply.latencyMs });
      const backoff = Math.min(longestWaitMs, firstWaitMs * 2 ** tries) * (0.75 + Math.random() / 4);
      const delay = retry.afterMs === undefined ? backoff : retry.afterMs + 5;
      if (retry.isRateLimit) {
        limiter.release("rate-limited");
        // Turned away with nothing else in flight: the limit is on time, so every request waits.
        if (limiter.isIdle) quietUntil = Date.now() + delay;
        await pause(delay);
        await limiter.acquire();
      } else {
        await pause(delay);
      }
    }
  }

  return { concurrency, send };
}
