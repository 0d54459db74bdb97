import * as z from "zod";
import { dataUrlOf } from "../../common/attachment.ts";
import { nonEmpty, settings } from "../../common/schema.ts";
import {
  asText,
  hashOf,
  isRecord,
  mapStrings,
  mapValues,
  stringsIn,
  tryJson,
  valueAt,
} from "../../common/values.ts";
import { mapAttachments } from "../../model/attachments.ts";
import { failure, type Reply } from "../../model/reply.ts";
import { fill, lookUp, placeholdersIn, type Variables } from "../../model/template.ts";
import { readAppReply, reportedError } from "../app/reply.ts";
import { lenientJson, replyObjectIn } from "../app/printed.ts";
import { retriesSchema, type TargetDefinition, targetKind, timeoutSchema } from "../definition.ts";
import { bodyProblem, contentTypeIn, encodedBody, filledBody } from "../http/body.ts";
import { httpClient } from "../http/client.ts";
import { USUAL_HEADERS } from "../http/connection.ts";
import { Cookies } from "../http/cookies.ts";
import { readFailure } from "../http/failures.ts";
import { ANY_PRICE_LIST, priceSchema } from "../pricing.ts";
import { publicHeaders, publicUrl, unfilledEnvProblem, withEnv } from "../secrets.ts";
import { type Paths, readStream } from "../streams/read.ts";
import { STREAM_NAMES } from "../streams/recognise.ts";
import type { Target, TargetContext } from "../target.ts";

const path = nonEmpty.optional();
const schema = settings({
  http: settings({
    url: nonEmpty,
    method: z.enum(["POST", "PUT", "GET"]).optional(),
    headers: z.record(z.string(), z.string()).optional(),
    body: z.unknown().optional(),
    stream: z
      .enum(STREAM_NAMES)
      .optional()
      .describe("The protocol of a streamed response. Default: recognised."),
    output: path,
    finishReason: path,
    model: path,
    usage: path,
    toolCalls: path,
    metadata: path,
  }),
  retries: retriesSchema,
  timeout: timeoutSchema,
  price: priceSchema,
});
type HttpConfig = z.output<typeof schema>;

/** The user's own HTTP service. */
export const httpTarget = targetKind(schema, define);

function define(config: HttpConfig): TargetDefinition {
  const { http, price } = config;
  const address = { url: publicUrl(http.url), headers: publicHeaders(http.headers) };
  const placeholders = placeholdersIn([http.url, http.body, http.headers]);
  const variables = placeholders.filter((name) => !/^(message|conversation|messages([.[].*)?)$/.test(name));
  const getsAllVariables = http.body === undefined && http.method !== "GET";
  const getsMessages = getsAllVariables || placeholders.some((name) => /^messages?\b/.test(name));
  return {
    identity: { ...http, ...address },
    price,
    priceList: ANY_PRICE_LIST,
    problem:
      unfilledEnvProblem(
        { ...http, url: undefined, headers: undefined, body: undefined },
        "url, headers and body",
      ) ?? bodyProblem(http.body, contentTypeIn(http.headers), http.method),
    templates: stringsIn([http.url, http.body]),
    variables,
    getsAllVariables,
    ownVariables: placeholders.filter((name) => name === "message" || name === "conversation"),
    ignoresPrompt: !getsMessages,
    ignoresHistory: !getsAllVariables && !placeholders.some((name) => /^messages\b/.test(name)),
    ignoresTurns:
      !getsAllVariables && !placeholders.some((name) => name === "message" || name === "messages"),
    withIdentity(identity) {
      const other = schema.safeParse({ http: identity }).data?.http;
      // Its secrets go only to the address that they were given for.
      if (!other || hashOf({ url: other.url, headers: other.headers }) !== hashOf(address)) return undefined;
      return define({ ...config, http: { ...other, url: http.url, headers: http.headers } });
    },
    endpoint: () => http,
    isOwnApp: true,
    open: (context) => openService(config, context),
  };
}

async function openService(config: HttpConfig, context: TargetContext): Promise<Target> {
  const { http } = config;
  const { method = "POST" } = http;
  const url = withEnv(http.url, context.env);
  const headers = {
    ...USUAL_HEADERS,
    ...mapValues(http.headers ?? {}, (value) => withEnv(value, context.env)),
  };
  const cookiesByConversation = new WeakMap<object, Cookies>();
  const template = mapStrings(http.body, (text) => withEnv(text, context.env));
  const placeholders = placeholdersIn([http.url, http.body, http.headers]);
  const client = await httpClient(url, { ...config, isOwnApp: true }, context);

  return {
    concurrency: client.concurrency,
    async call({ id, vars, messages, conversation }) {
      const message = messages.findLast(({ role }) => role === "user")?.content;
      const isLater = messages.length > (conversation?.openingLength ?? Infinity);
      const variables = {
        id,
        message,
        conversation: conversation?.id,
        ...withFilesAsText(vars, placeholders),
        messages,
        ...(isLater && { message }),
      };
      const filledHeaders = mapValues(headers, (value) => fill(value, variables));
      const type = contentTypeIn(filledHeaders);
      const encoded =
        method === "GET"
          ? undefined
          : await (template === undefined
              ? encodedBody({ id, vars: withFilesAsObjects(vars), messages }, type)
              : filledBody(template, variables, type));
      const cookies = (conversation && cookiesByConversation.get(conversation)) ?? new Cookies();
      const request = {
        url: fill(url, variables, encodeURIComponent),
        method,
        headers: withContentType(cookies.addedTo(filledHeaders), encoded?.type ?? type),
        body: encoded?.body,
      };
      return client.send(
        id,
        () => request,
        (response) => {
          if (response.status < 300) {
            const setCookies = response.headers["set-cookie"];
            if (conversation && setCookies) cookiesByConversation.set(conversation, cookies.keep(setCookies));
            const streamed = readStream(response, { ...pathsOf(http), stream: http.stream });
            return streamed ?? readResponse(response.text, http);
          }
          // A service may well answer 403 or 404 for one case alone.
          const failed = readFailure(response, tryJson(response.text));
          return response.status === 403 || response.status === 404 ? { ...failed, stopsRun: false } : failed;
        },
      );
    },
  };
}

/** The suite may spell the header's name in another case than we do. */
function withContentType(headers: Record<string, string>, type: string): Record<string, string> {
  return mapValues(headers, (value, name) => (/^content-type$/i.test(name) ? type : value));
}

/** In a template, a file is a data URL, and has a `base64` and a `mediaType` too. */
function withFilesAsText(vars: Variables, placeholders: readonly string[]): Variables {
  const texts = mapAttachments(vars, dataUrlOf) as Variables;
  if (texts === vars) return vars;
  const parts = placeholders.filter((name) => /\.(base64|mediaType)$/.test(name));
  return { ...texts, ...Object.fromEntries(parts.map((name) => [name, lookUp(vars, name)])) };
}

function withFilesAsObjects(vars: Variables): unknown {
  return mapAttachments(vars, ({ mediaType, base64 }) => ({ mediaType, base64 }));
}

const WEB_PAGE = /^\s*(<!--[^]*?-->\s*)?<(!doctype html|html|head|body)\b/i;
/** Frameworks word an error with these keys alone. An answer has some key of its own. */
const ERROR_KEYS =
  /^(message|msg|detail|title|type|code|status|status_?code|success|ok|path|timestamp|(request|trace)_?id|error\w*|stack\w*)$/i;

function readResponse(text: string, paths: HttpConfig["http"]): Reply {
  if (text.includes("\0")) return failure("the response is not UTF-8 text");
  const json = lenientJson(text);
  if (paths.output === undefined) return readWithoutPath(text, json);
  const at = (field?: string): unknown => (field === undefined ? undefined : valueAt(json ?? text, field));
  const reported = paths.output !== "$" && reportedError(json);
  if (reported) return failure(`the service reported an error: ${reported}`);
  if (at(paths.output) === undefined) return failure(`the response has nothing at ${paths.output}: ${text}`);
  return readAppReply(mapValues(pathsOf(paths), at));
}

function pathsOf({ output, finishReason, model, usage, toolCalls, metadata }: HttpConfig["http"]): Paths {
  return { output, finishReason, model, usage, toolCalls, metadata };
}

/** A 200 does not make a body an answer: gateways send login pages with it, and frameworks their errors. */
function readWithoutPath(text: string, json: unknown): Reply {
  const reply = replyObjectIn(text);
  if (reply) return reply;
  const looksLike = WEB_PAGE.test(text)
    ? "a web page"
    : json === null || isErrorObject(json)
      ? "an error"
      : undefined;
  if (!looksLike) return readAppReply(text);
  return failure(
    `the response looks like ${looksLike}. If it is the answer, set \`output\` to its path, or to \`$\` for all of it: ${text}`,
  );
}

function isErrorObject(json: unknown): boolean {
  if (!isRecord(json)) return false;
  const saysSo =
    json.success === false ||
    json.ok === false ||
    /^(error|fail(ed|ure)?|[45]\d\d)$/i.test(asText(json.status));
  return (
    saysSo || reportedError(json) !== undefined || Object.keys(json).every((key) => ERROR_KEYS.test(key))
  );
}
