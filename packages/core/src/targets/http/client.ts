/** The one HTTP client under every provider and service: retries, rate limits, and giving up. */
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, StillgoodError } from "../../common/errors.ts";
import { quote } from "../../common/words.ts";
import { failure, type Reply } from "../../model/reply.ts";
import { Limiter } from "../limiter.ts";
import { withoutKeyFragments } from "../secrets.ts";
import { DEFAULT_TIMEOUT_SECONDS, Outage, type TargetContext } from "../target.ts";
import { connect, type HttpRequest, type HttpResponse } from "./connection.ts";
import { type Attempt, isRedirect } from "./failures.ts";
import { EndpointHealth } from "./health.ts";
import { DEFAULT_RETRIES, LONGEST_WAIT_MS, Retries } from "./retries.ts";

type Build = () => HttpRequest | Promise<HttpRequest>;
type Read = (response: HttpResponse) => Attempt;

interface ClientSettings {
  timeout?: number;
  retries?: number;
  /** The errors of the user's own app count against it even where a retry gets through. */
  isOwnApp?: boolean;
}

export interface HttpClient {
  concurrency: number;
  send(caseId: string, build: Build, read: Read): Promise<Reply>;
}

const MOST_AT_ONCE = 64;

export async function httpClient(
  url: string,
  { timeout = DEFAULT_TIMEOUT_SECONDS, retries = DEFAULT_RETRIES, isOwnApp }: ClientSettings,
  { signal, redactor: { redact }, concurrency = MOST_AT_ONCE }: TargetContext,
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
  const health = new EndpointHealth();
  /** Set once no request can succeed. */
  let stopped: Error | undefined;
  let quietUntil = 0;

  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => {});
  const describe = (error = ""): string => quote(withoutKeyFragments(redact(error)), 500);

  async function attempt(build: Build, read: Read): Promise<Attempt & { latencyMs: number }> {
    while (quietUntil > Date.now() && !signal.aborted) await pause(quietUntil - Date.now());
    if (stopped || signal.aborted) throw stopped ?? signal.reason;
    const started = performance.now();
    let result: Attempt;
    try {
      result = read(await exchange(await build()));
    } catch (error) {
      result = { ...failure(messageOf(error)), retry: error instanceof RangeError ? undefined : {} };
    }
    health.recordAttempt(result, started);
    if (result.stopsRun) throw (stopped ??= rejection(result));
    return Object.assign(result, { latencyMs: Math.round(performance.now() - started) });
  }

  function rejection({ status, error }: Attempt): StillgoodError {
    const advice = isRedirect(status)
      ? "Redirects are not followed, so give the address that it leads to."
      : "Check the key, its quota, the model's name and the parameters.";
    return new StillgoodError(
      "target-rejected",
      `${redact(origin.host)} rejected the request: ${describe(error)}. ${advice}`,
    );
  }

  function giveUp(
    caseId: string,
    error: string | undefined,
    { afterMs = 0, isRateLimit }: NonNullable<Attempt["retry"]>,
  ): void {
    health.recordLoss(caseId);
    if (health.isDead || afterMs > LONGEST_WAIT_MS) {
      stopped ??= new Outage(
        `${quote(redact(origin.host))} ${isRateLimit ? "keeps to its rate limit" : "is not answering"}: ${describe(error)}`,
      );
    }
  }

  /** A request that was turned away gives up its place while it waits. */
  async function waitOutRateLimit(delayMs: number): Promise<void> {
    limiter.release("rate-limited");
    // With nothing else in flight the limit is on time, so every request waits.
    if (limiter.isIdle) quietUntil = Date.now() + delayMs;
    await pause(delayMs);
    await limiter.acquire();
  }

  async function sendWithRetries(caseId: string, build: Build, read: Read): Promise<Reply> {
    const patience = new Retries(retries, health.answers);
    const retried: NonNullable<Reply["retried"]> = [];
    for (;;) {
      const { retry, stopsRun: _stopsRun, status: _status, ...reply } = await attempt(build, read);
      const delayMs = retry && patience.delayAfter(retry, health.answers);
      if (delayMs === undefined) {
        if (retry) giveUp(caseId, reply.error, retry);
        return retried.length > 0 ? { ...reply, retried } : reply;
      }
      retried.push({
        error: reply.error ?? "",
        latencyMs: reply.latencyMs,
        isOwn: (isOwnApp && !reply.isBusy) || undefined,
      });
      await (retry?.isRateLimit || retry?.isOverload ? waitOutRateLimit(delayMs) : pause(delayMs));
    }
  }

  async function send(caseId: string, build: Build, read: Read): Promise<Reply> {
    await limiter.acquire();
    let reply: Reply | undefined;
    try {
      return (reply = await sendWithRetries(caseId, build, read));
    } finally {
      limiter.release(reply && reply.finish !== "transport" ? "answered" : "failed");
    }
  }

  return { concurrency, send };
}
