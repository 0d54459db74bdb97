import { StillgoodError } from "../../common/errors.ts";
import { isRecord, mapValues, tryJson } from "../../common/values.ts";
import type { Params, ProviderConfig } from "../../suite/target-schema.ts";
import { httpClient } from "../http/client.ts";
import { type HttpResponse, USUAL_HEADERS } from "../http/connection.ts";
import { type Attempt, readFailure, rejectionWatch } from "../http/failures.ts";
import { requireEnv, withEnv } from "../secrets.ts";
import type { Environment, Target, TargetContext, Tool } from "../target.ts";
import type { Adapter } from "./adapter.ts";
import { anthropic } from "./anthropic.ts";
import { awsSigner, bedrock, bedrockRegion, usesSigV4 } from "./bedrock.ts";
import { azure, openAi, openAiCompatible } from "./chat.ts";
import { gemini } from "./gemini.ts";
import { responses } from "./responses.ts";

const ADAPTERS: Record<ProviderConfig["provider"], Adapter> = {
  openai: openAi,
  "openai-responses": responses,
  "openai-compatible": openAiCompatible,
  azure,
  anthropic,
  gemini,
  bedrock,
};

const REJECTS_SCHEMA =
  /^HTTP 4(00|22).*(response_?format|schema|output_?config|text\.format|structured|json mode)/is;

const PASSING_STOP_REASONS = ["error", "abort", "insufficient_system_resource"];

/** The variable that holds the key, where one is sent. */
export function keyEnvOf(config: ProviderConfig, env: Environment): string | undefined {
  if (usesSigV4(config, env)) return "AWS_SECRET_ACCESS_KEY";
  return config.apiKeyEnv ?? ADAPTERS[config.provider].keyEnv;
}

/** What is wrong with a provider's settings, where that shows without a call. */
export function providerProblem({
  provider,
  baseUrl,
  model,
  params = {},
}: ProviderConfig): string | undefined {
  const adapter = ADAPTERS[provider];
  if (!baseUrl && !adapter.baseUrl && provider !== "bedrock") {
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

export async function providerTarget(
  config: ProviderConfig,
  context: TargetContext,
  tools?: Tool[],
): Promise<Target> {
  const { env } = context;
  const adapter = ADAPTERS[config.provider];
  const { responseSchema, extra = {}, ...params } = config.params ?? {};
  const sign = usesSigV4(config, env) ? awsSigner(config, env) : undefined;
  const keyEnv = sign ? undefined : keyEnvOf(config, env);
  const headers = {
    ...USUAL_HEADERS,
    ...(keyEnv ? adapter.auth(requireEnv(env, keyEnv)) : {}),
    ...mapValues(config.headers ?? {}, (value) => withEnv(value, env)),
  };
  const url = baseUrlOf(config, env)
    .replace(/\/*(?=\?|$)/, () => adapter.path(config))
    .replace(/(\?.*)\?/, "$1&");
  const client = await httpClient(url, config, context);
  const isRejectedOutright = rejectionWatch();
  let takesSchemas = true;

  return {
    concurrency: client.concurrency,
    call({ id, messages, preferredSchema }) {
      let isOffered = false;
      const build = () => {
        isOffered = takesSchemas && preferredSchema !== undefined && !responseSchema;
        const schema = isRecord(responseSchema) ? responseSchema : isOffered ? preferredSchema : undefined;
        const body = merged(adapter.body({ model: config.model, messages, params, tools, schema }), extra);
        const request = { url, method: "POST", headers, body: JSON.stringify(body) };
        return sign ? sign(request) : request;
      };
      return client.send(id, build, (response) => {
        const attempt = readResponse(response, adapter);
        if (!isOffered || !REJECTS_SCHEMA.test(attempt.error ?? "")) {
          return isRejectedOutright(id, attempt) ? { ...attempt, stopsRun: true } : attempt;
        }
        takesSchemas = false;
        return { ...attempt, stopsRun: false, retry: { afterMs: 0 } };
      });
    },
  };
}

function baseUrlOf(config: ProviderConfig, env: Environment): string {
  if (config.baseUrl) return withEnv(config.baseUrl, env);
  if (config.provider === "bedrock")
    return `https://bedrock-runtime.${bedrockRegion(config, env)}.amazonaws.com`;
  const { baseUrl } = ADAPTERS[config.provider];
  if (!baseUrl) throw new StillgoodError("bad-suite", providerProblem(config) ?? "");
  return baseUrl;
}

function readResponse(response: HttpResponse, adapter: Adapter): Attempt {
  const json = tryJson(response.text);
  const isReply = response.status < 300 && isRecord(json) && !json.error;
  const reply = isReply ? adapter.read(json) : undefined;
  if (!reply) return readFailure(response, json);
  return PASSING_STOP_REASONS.includes(reply.finishReason ?? "") ? { ...reply, retry: {} } : reply;
}

function merged(base: Record<string, unknown>, extra: Record<string, unknown>): Record<string, unknown> {
  const additions = mapValues(extra, (value, key) => {
    const present = base[key];
    return isRecord(value) && isRecord(present) ? merged(present, value) : value;
  });
  return Object.assign(base, additions);
}
