/** When two requests to a model are the same. The process that runs the user's module loads this, so it imports little. */
import { hashOf, isRecord, mapValues } from "../../common/values.ts";
import { ANSWER_HEADERS } from "./model-api.ts";

const SECRET_PARAMETER = /key|token|secret|sig|code|^x-amz-/i;
/** Credentials and accounts, the connection, the SDK's own details, and ids for tracing. */
const IDLE_HEADERS = [
  /key|token|secret|auth|cookie|signature|organization|project/,
  /^(:|accept|content-|sec-|proxy-)|^(host|connection|keep-alive|transfer-encoding|expect|date)$/,
  /^(x-stainless-|x-amz-|amz-sdk-)|user-agent|api-client|referer|x-title|server-timeout/,
  /trace|span|baggage|b3|newrelic|datadog|(request|correlation|session|run|user)-?id$/,
];

export function answerHeadersOf(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => ANSWER_HEADERS.includes(name)));
}

export function requestHash(url: URL, headers: Record<string, string>, body: unknown): string {
  const query = [...url.searchParams].filter(([name]) => !SECRET_PARAMETER.test(name));
  return hashOf([url.origin, url.pathname, query, answerHeadersOf(headers), withFieldOrder(body)]);
}

/** The order of keys means nothing, except in a schema: a model writes an object's fields in that order. */
function withFieldOrder(value: unknown, key?: string): unknown {
  if (Array.isArray(value)) return value.map((item) => withFieldOrder(item));
  if (!isRecord(value)) return value;
  const fields = mapValues(value, withFieldOrder);
  return key === "properties" ? Object.entries(fields) : fields;
}

/** A gateway may pick the model by any header. So every header counts, but those that are known not to reach an answer. */
export function headersHash(headers: Iterable<[string, unknown]>): string | undefined {
  const others = [...headers]
    .map(([name, value]) => [name.toLowerCase(), String(value)] as const)
    .filter(([name]) => !ANSWER_HEADERS.includes(name) && !IDLE_HEADERS.some((kind) => kind.test(name)));
  return others.length > 0 ? hashOf(Object.fromEntries(others)) : undefined;
}
