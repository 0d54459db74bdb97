import * as z from "zod";
import { nonEmpty, settings } from "../../common/schema.ts";
import { isRecord, mapValues, tryJson, valueAt } from "../../common/values.ts";
import { SuiteFiles } from "../../files/suite-files.ts";
import { unwrappedSchema } from "../../model/json-text.ts";
import type { Tool } from "../../model/message.ts";
import { retriesSchema, type TargetDefinition, targetKind, timeoutSchema } from "../definition.ts";
import { httpClient } from "../http/client.ts";
import { type HttpResponse, USUAL_HEADERS } from "../http/connection.ts";
import { type Attempt, isBadRequest, readFailure, rejectionWatch } from "../http/failures.ts";
import { type Params, paramsSchema } from "../params.ts";
import { priceSchema, type Pricing } from "../pricing.ts";
import type { Adapter, Call } from "../providers/adapter.ts";
import { readApiReply } from "../providers/read.ts";
import {
  publicHeaders,
  publicUrl,
  requireEnv,
  SECRET_NAME,
  unfilledEnvProblem,
  withEnv,
} from "../secrets.ts";
import type { Target, TargetContext } from "../target.ts";
import * as adapters from "../providers/index.ts";
import { hashOfAsked, playedReply } from "../playback/play-provider.ts";

const ADAPTERS = Object.values(adapters);
const PASSING_STOP_REASONS = ["error", "abort", "insufficient_system_resource"];
const ABOUT_SCHEMA =
  /response_?format|schema|output_?config|text\.format|structured|json mode|output format/i;

const schema = settings({
  provider: z.enum(ADAPTERS.map(({ name }) => name)),
  model: nonEmpty,
  baseUrl: nonEmpty.optional().describe("Up to and including the API version; for bedrock, the origin."),
  apiKeyEnv: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not the key itself.")
    .or(z.literal(false))
    .optional()
    .describe("The variable that holds the key, or false to send none."),
  apiVersion: nonEmpty.optional().describe("azure: use the deployments API with this api-version."),
  region: z
    .string()
    .regex(/^[a-z0-9-]+$/, "must be a region such as us-east-1.")
    .optional(),
  headers: z.record(z.string(), z.string()).optional(),
  params: paramsSchema.optional(),
  retries: retriesSchema,
  timeout: timeoutSchema,
  price: priceSchema,
});
type ProviderConfig = z.output<typeof schema>;

/** A model behind one of the APIs in `providers`. */
export const providerTarget = targetKind(schema, define);

function define(written: ProviderConfig, files: SuiteFiles): TargetDefinition {
  const { provider, model, baseUrl, apiVersion, region, headers, price } = written;
  const adapter = ADAPTERS.find(({ name }) => name === provider)!;
  const responseSchema = written.params?.responseSchema;
  const params = responseSchema
    ? { ...written.params, responseSchema: unwrappedSchema(files.object(responseSchema)) }
    : written.params;
  const config = { ...written, params };
  return {
    identity: {
      provider,
      model,
      baseUrl: publicUrl(baseUrl),
      apiVersion,
      region,
      headers: publicHeaders(headers),
      ...params,
    },
    model,
    params,
    price,
    priceList: priceListOf(adapter, baseUrl),
    problem:
      unfilledEnvProblem([model, apiVersion, params], "baseUrl and headers") ?? problemOf(config, adapter),
    needsMessages: true,
    canPlayBack: true,
    attachmentProblem({ mediaType, size }) {
      const limit =
        adapter.fileLimits?.[mediaType] ?? adapter.fileLimits?.[mediaType.replace(/\/.*/, "")] ?? Infinity;
      if (limit === 0) return `${provider} takes no ${mediaType}. Save it as a PNG`;
      return size > limit * 1e6
        ? `${provider} takes at most ${limit} MB of ${mediaType}. Make it smaller`
        : undefined;
    },
    endpoint: (env) => ({
      url: baseUrl,
      headers,
      keyEnv: hasOwnAuth(config)
        ? undefined
        : (adapter.signer?.(config, env)?.keyEnv ?? (config.apiKeyEnv || adapter.keyEnv)),
    }),
    withIdentity(identity) {
      const other = configWith(identity, written);
      return other && define(other, files);
    },
    open: (context, tools) => openProvider(config, adapter, context, tools),
  };
}

/** A key goes only to the address that it was given for. At another, only the provider's own host gets its usual key. */
function configWith(identity: Record<string, unknown>, today: ProviderConfig): ProviderConfig | undefined {
  const { provider, model, baseUrl, apiVersion, region, headers, ...params } = identity;
  const other = schema.safeParse({ provider, model, baseUrl, apiVersion, region, headers, params }).data;
  if (!other) return undefined;
  const secretHeaders = Object.entries(today.headers ?? {}).filter(([name]) => SECRET_NAME.test(name));
  const price = other.model === today.model ? today.price : undefined;
  if (other.baseUrl === publicUrl(today.baseUrl) && (other.baseUrl || other.provider === today.provider)) {
    const allHeaders = { ...other.headers, ...Object.fromEntries(secretHeaders) };
    return { ...today, ...other, baseUrl: today.baseUrl, headers: allHeaders, price };
  }
  const hasUsualKey = ADAPTERS.some(({ name, keyEnv }) => name === other.provider && keyEnv);
  return other.baseUrl && hasUsualKey ? undefined : other;
}

/** A token in a header takes the place of the usual key, unless the suite names a key as well. */
function hasOwnAuth({ headers = {}, apiKeyEnv }: ProviderConfig): boolean {
  if (apiKeyEnv === false) return true;
  return (
    !apiKeyEnv && Object.keys(headers).some((name) => /^(authorization|(x-(goog-)?)?api-key)$/i.test(name))
  );
}

function priceListOf({ priceListId }: Adapter, baseUrl = ""): Pricing["priceList"] {
  if (priceListId) return { providerId: priceListId };
  return baseUrl.startsWith("https://") ? { providerApiUrl: baseUrl } : undefined;
}

function problemOf(
  { provider, baseUrl, model, params = {} }: ProviderConfig,
  adapter: Adapter,
): string | undefined {
  if (!baseUrl && !adapter.baseUrl) {
    return `${provider} needs \`baseUrl\`, up to and including the API version, as in http://127.0.0.1:11434/v1.`;
  }
  const sent = (only: Params): string => JSON.stringify(adapter.body({ model, messages: [], params: only }));
  const dropped = (["seed", "stop", "reasoningEffort"] as const).find(
    (key) => params[key] !== undefined && sent({ [key]: params[key] }) === sent({}),
  );
  return (
    dropped && `${provider} has no \`${dropped}\`. Remove it, or send its equivalent under \`params.extra\`.`
  );
}

async function openProvider(
  config: ProviderConfig,
  adapter: Adapter,
  context: TargetContext,
  tools?: Tool[],
): Promise<Target> {
  const { env } = context;
  const { responseSchema, ...ownParams } = config.params ?? {};
  const sign = hasOwnAuth(config) ? undefined : adapter.signer?.(config, env)?.open();
  const keyEnv = sign || hasOwnAuth(config) ? undefined : config.apiKeyEnv || adapter.keyEnv;
  const headers = {
    ...USUAL_HEADERS,
    ...adapter.headers,
    ...(keyEnv ? adapter.auth(requireEnv(env, keyEnv)) : {}),
    ...mapValues(config.headers ?? {}, (value) => withEnv(value, env)),
  };
  const url = withEnv(config.baseUrl ?? adapter.baseUrl?.(config, env) ?? "", env)
    .replace(/\/*(?=\?|$)/, () => adapter.path(config))
    .replace(/(\?.*)\?/, "$1&");
  const client = await httpClient(url, config, context);
  const isRejectedOutright = rejectionWatch();
  let takesSchemas = true;

  return {
    concurrency: client.concurrency,
    async call({ id, messages, conversation, preferredSchema, isLaterStep, params: ofCase, playback }) {
      const { extra = {}, ...params } = ofCase ? merged(ownParams, ofCase) : ownParams;
      // A model that had to call a tool at every step could never give its answer.
      if (isLaterStep && params.toolChoice && params.toolChoice !== "none") params.toolChoice = "auto";
      // Only a case's requests are compared later, and not a judge's.
      const asked = conversation && {
        url: publicUrl(url)!,
        headers: publicHeaders(headers),
        settings: [config.provider, config.model, params, extra, tools, responseSchema],
        messages,
      };
      if (context.isPlayback) return playedReply(asked!, playback!, config.timeout);
      let isOffered = false;
      const build = () => {
        isOffered = takesSchemas && preferredSchema !== undefined && !responseSchema;
        const schema = isRecord(responseSchema) ? responseSchema : isOffered ? preferredSchema : undefined;
        const body = merged(adapter.body({ model: config.model, messages, params, tools, schema }), extra);
        const request = { url, method: "POST", headers, body: JSON.stringify(body) };
        return sign ? sign(request) : request;
      };
      const reply = await client.send(id, build, (response) => {
        const attempt = readResponse(response, adapter, { params });
        if (!isOffered || !isBadRequest(attempt) || !ABOUT_SCHEMA.test(attempt.error ?? "")) {
          return isRejectedOutright(id, attempt) ? { ...attempt, stopsRun: true } : attempt;
        }
        takesSchemas = false;
        return { ...attempt, stopsRun: false, retry: { afterMs: 0 } };
      });
      return asked ? Object.assign(reply, { requestHash: hashOfAsked(asked) }) : reply;
    },
  };
}

function readResponse(response: HttpResponse, adapter: Adapter, call: Pick<Call, "params">): Attempt {
  const json = tryJson(response.text);
  const reply = response.status < 300 ? readApiReply(adapter, json, call) : undefined;
  if (!reply) return readFailure(response, json);
  return PASSING_STOP_REASONS.includes(reply.finishReason ?? "") ? { ...reply, retry: {} } : reply;
}

/** Objects are merged key by key, and lists of tools are joined. Any other value of `extra` replaces that of `base`. */
function merged<Base extends Record<string, unknown>>(base: Base, extra: Record<string, unknown>): Base {
  const additions = mapValues(extra, (value, key) => {
    const present = base[key];
    if (key === "tools" && Array.isArray(value) && Array.isArray(present)) return joinedTools(present, value);
    return isRecord(value) && isRecord(present) ? merged(present, value) : value;
  });
  return { ...base, ...additions };
}

/** A tool in `extra` takes the place of a declared one of the same name. */
function joinedTools(declared: unknown[], extra: unknown[]): unknown[] {
  const nameOf = (tool: unknown): unknown =>
    valueAt(tool, "name") ?? valueAt(tool, "function.name") ?? valueAt(tool, "toolSpec.name");
  const replaced = new Set<unknown>(extra.flatMap((tool) => nameOf(tool) ?? []));
  return [...declared.filter((tool) => !replaced.has(nameOf(tool))), ...extra];
}
