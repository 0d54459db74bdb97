/** What an error response means, for every API: retry, give up on the case, or stop the run. */
import * as z from "zod";
import { asText } from "../../common/values.ts";
import { failure, type Reply } from "../../model/reply.ts";
import type { HttpResponse } from "./connection.ts";

/** A reply, with what to do if it is a failure. */
export interface Attempt extends Reply {
  retry?: { afterMs?: number; isRateLimit?: boolean; isOverload?: boolean };
  stopsRun?: boolean;
  /** Of an error response. */
  status?: number;
}

const word = z.union([z.string(), z.number()]).nullish().catch(undefined);
const errorFields = z.object({
  message: word,
  detail: word,
  code: word,
  type: word,
  param: word,
  details: z.unknown().optional(),
  metadata: z.unknown().optional(),
  failed_generation: word,
});
type ErrorFields = z.output<typeof errorFields>;
const envelope = z.union([
  z.object({ error: errorFields }).transform((body) => body.error),
  z.object({ error: z.string() }).transform((body): ErrorFields => ({ message: body.error })),
  errorFields,
]);

// These match structured fields only: the same sentence starts both a passing and a final quota error.
const REFUSED = /content_filter|invalid_prompt|_policy|policy_violation|flagged_input|guardrail/i;
const FINAL =
  /insufficient_quota|credit_balance|spend_limit|usage_limit|billing_error|PerDay|API_KEY_INVALID|ServiceQuotaExceeded/;
const RETRIED_CODES = /server_error|rate_limit|overloaded|timeout/;

const TOO_LONG = /context.?(length|size|window)|prompt (is )?too long|input tokens? (count|exceeded)/i;
const CUT_BY_CAP = /max_tokens or model output limit was reached/;
const FILTERED = /blocked by content filtering/i;
/** llama.cpp says this when the requests in flight do not fit its cache together. */
const CACHE_FULL = /context size has been exceeded/i;
const REJECTED_CASES = 8;
const NO_CREDIT = /credit balance is too low|API usage limits|api key/i;

export function readFailure(
  { status: httpStatus, headers, text }: Omit<HttpResponse, "bytes">,
  json: unknown,
): Attempt {
  const error = envelope.safeParse(json).data ?? {};
  // A gateway may wrap an error in a 200, with the real status as its code.
  const status = httpStatus < 300 && Number(error.code) >= 400 ? Number(error.code) : httpStatus;
  const message = String(
    error.message ?? error.detail ?? text.slice(0, 4000).replace(/(<[^<>]*>|\s)+/g, " "),
  ).trim();
  const codes = asText([error.code, error.type, headers["x-amzn-errortype"]]);
  const failed = { ...failure(`HTTP ${status}: ${message}`, status), status };
  const finishReason = error.code ? String(error.code) : undefined;

  if (
    status < 429 &&
    (FILTERED.test(message) || REFUSED.test(codes + (status === 403 ? asText(error.metadata) : "")))
  ) {
    return { ...failed, finish: "refused", finishReason };
  }
  if (error.code === "tool_use_failed" || error.code === "json_validate_failed") {
    return { ...failed, finish: "malformed", finishReason, output: String(error.failed_generation ?? "") };
  }
  if (CUT_BY_CAP.test(message)) return { ...failed, finish: "truncated" };
  if (FINAL.test(codes + asText(error.details))) return { ...failed, stopsRun: true };

  // No wait makes room for a request that is larger than the whole limit.
  const [, limit, requested] = /Limit:? (\d+).{0,40}?Requested:? (\d+)/i.exec(message) ?? [];
  if (Number(requested) > Number(limit)) return { ...failed, isBusy: undefined };

  const afterMs = requestedDelay(headers, error);
  const isPassing =
    status >= 500 ||
    [408, 409, 424, 429, 498].includes(status) ||
    (status === 402 && afterMs !== undefined) ||
    (status < 300 && (finishReason === undefined || RETRIED_CODES.test(codes)));
  const advice = headers["x-should-retry"];
  if (advice === "true" || (isPassing && advice !== "false")) {
    const isOverload = status === 503 || status === 529 || CACHE_FULL.test(message);
    return {
      ...failed,
      isBusy: isOverload || failed.isBusy,
      retry: { afterMs, isRateLimit: status === 429, isOverload: isOverload || undefined },
    };
  }
  if (TOO_LONG.test(codes + message)) return failed;
  const blamesSetting = Boolean(error.param) && !/^(messages|input)/.test(String(error.param));
  const isEveryCall = [401, 402, 403, 404, 405].includes(status) || isRedirect(status);
  return { ...failed, stopsRun: isEveryCall || blamesSetting || (status === 400 && NO_CREDIT.test(message)) };
}

export function isBadRequest({ status }: Attempt): boolean {
  return status === 400 || status === 422;
}

export function isRedirect(status = 0): boolean {
  return status >= 300 && status < 400;
}

/**
 * Most APIs do not say whether a 400 blames the case or a setting. The same error for several cases, with no
 * answer to any, does.
 */
export function rejectionWatch(): (caseId: string, attempt: Attempt) => boolean {
  const casesByError = new Map<string, Set<string>>();
  let hasAnswered = false;
  return (caseId, attempt) => {
    const { finish, error = "", retry } = attempt;
    hasAnswered ||= finish !== "transport";
    if (hasAnswered || retry || !isBadRequest(attempt) || TOO_LONG.test(error)) return false;
    const cases = casesByError.get(error) ?? new Set();
    casesByError.set(error, cases.add(caseId));
    return cases.size >= REJECTED_CASES;
  };
}

/** The longest of the delays that a response asks for. Azure has sent 0 ms beside 1 s. */
function requestedDelay(headers: HttpResponse["headers"], error: ErrorFields): number | undefined {
  const retryAfter = headers["retry-after"] ?? "";
  const delays = [
    Number(headers["retry-after-ms"]),
    /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now(),
    Number(/"retryDelay":"([\d.]+)s"/.exec(asText(error.details))?.[1]) * 1000,
  ].filter(Number.isFinite);
  return delays.length > 0 ? Math.max(0, ...delays) : undefined;
}
