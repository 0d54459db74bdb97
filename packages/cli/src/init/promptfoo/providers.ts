import { placeholdersIn } from "@stillgood/core";
import { parse } from "@stillgood/core/common/parse";
import { asText, isRecord, mapStrings, valueAt } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import { paramsOf } from "./params.ts";
import { SCRIPT, Source } from "./source.ts";
import { isPlain, withEnvDefaults, withEnvNames, withNewNames } from "./templates.ts";
import * as z from "zod";

const settingsSchema = z.object({
  label: z.string().optional(),
  config: z
    .record(z.string(), z.unknown())
    .nullish()
    .transform((config) => config ?? {}),
  transform: z.string().optional(),
  prompts: z.array(z.string()).optional(),
});
const providerSchema = z.preprocess(
  // It may be its id alone, or a map from its id to its settings.
  (value) => {
    if (typeof value === "string") return { id: value };
    const [[id, settings] = []] = isRecord(value) && !("id" in value) ? Object.entries(value) : [];
    return id === undefined ? value : { ...(settings as object), id };
  },
  settingsSchema.extend({ id: z.string() }),
);
export type Provider = z.output<typeof providerSchema>;

export function readProviders(written: unknown, source: Source): Provider[] {
  return [written ?? []].flat().flatMap((entry: unknown): Provider[] => {
    const provider = parse(providerSchema, entry, "a provider", "bad-input");
    return /^file:.*\.(json|ya?ml)$/.test(provider.id)
      ? readProviders(source.data(provider.id), source)
      : [provider];
  });
}

interface Api {
  provider: string;
  baseUrl?: string;
  apiKeyEnv?: string;
  /** What promptfoo sends where the configuration says nothing. */
  usual?: Record<string, number>;
}

const CAPPED = { temperature: 0, maxTokens: 1024 };
const compatible = (baseUrl: string, apiKeyEnv?: string): Api => ({
  provider: "openai-compatible",
  baseUrl,
  apiKeyEnv,
  usual: CAPPED,
});
const AZURE = {
  provider: "azure",
  baseUrl: "https://YOUR_RESOURCE.openai.azure.com/openai/v1",
  apiKeyEnv: "AZURE_API_KEY",
  usual: CAPPED,
};

const APIS: Record<string, Api> = {
  openai: { provider: "openai", apiKeyEnv: "OPENAI_API_KEY", usual: CAPPED },
  anthropic: { provider: "anthropic", apiKeyEnv: "ANTHROPIC_API_KEY", usual: CAPPED },
  google: { provider: "gemini", apiKeyEnv: "GOOGLE_API_KEY" },
  azure: AZURE,
  azureopenai: AZURE,
  bedrock: { provider: "bedrock" },
  ollama: { ...compatible("http://localhost:11434/v1"), usual: {} },
  localai: compatible("http://localhost:8080/v1"),
  litellm: compatible("http://localhost:4000", "LITELLM_API_KEY"),
  openrouter: compatible("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
  groq: compatible("https://api.groq.com/openai/v1", "GROQ_API_KEY"),
  deepseek: compatible("https://api.deepseek.com/v1", "DEEPSEEK_API_KEY"),
  xai: compatible("https://api.x.ai/v1", "XAI_API_KEY"),
  mistral: compatible("https://api.mistral.ai/v1", "MISTRAL_API_KEY"),
  togetherai: compatible("https://api.together.xyz/v1", "TOGETHER_API_KEY"),
  fireworks: compatible("https://api.fireworks.ai/inference/v1", "FIREWORKS_API_KEY"),
  cerebras: compatible("https://api.cerebras.ai/v1", "CEREBRAS_API_KEY"),
  perplexity: compatible("https://api.perplexity.ai", "PERPLEXITY_API_KEY"),
};
/** Products with an API of their own, under a provider's prefix. */
const NO_CHAT =
  /^(assistant|agents?|codex[\w-]*|chatkit|realtime|image|video|embeddings?|moderation|claude-agent-sdk|claude-code|live|kb|foundry-agent)(:|$)/;
/** promptfoo sends these to the Responses API, unless the id says `chat`. */
const RESPONSES_BY_DEFAULT = /^gpt-(5\.([6-9]|\d\d)|[6-9])/;

export interface Converted {
  name: string;
  target: Record<string, unknown>;
  /** The path of its tools, as `prompt.tools`. */
  tools?: string;
  /** What promptfoo does to its replies, where stillgood calls it and no adapter does. */
  shape?: { api: string; parsesJson?: boolean; ofProvider?: string };
  labels: string[];
  prompts?: string[];
}

/** Undefined where it has no counterpart. `isSimple` says that an `http` target would need no adapter. */
export function convertProvider(provider: Provider, source: Source, isSimple = false): Converted | undefined {
  const { label, config, transform, prompts } = provider;
  const id = withEnvDefaults(provider.id, source);
  const about = {
    name: label ?? id.replace(/^.*[:/]([^:/]{3,})$/, "$1"),
    labels: [id, ...(label ? [label] : [])],
    prompts,
  };
  const service = /^https?\b/.test(id) && isSimple && !transform && plainService(id, config, source);
  if (service) return { ...about, target: { http: service } };
  if (id === "echo" || /^(exec:|https?\b)/.test(id) || SCRIPT.test(id)) {
    for (const key of ["request", "transformRequest", "sessionParser", "signatureAuth", "auth"])
      if (/^https?\b/.test(id) && key in config)
        source.notConverted.add(`The HTTP provider's ${quote(key)}.`);
    const file = SCRIPT.exec(id)?.[1];
    if (file) source.files.locate(file);
    return { ...about, target: { module: source.adapter("provider", { id, label, config, transform }) } };
  }

  const [, prefix = "", kind, model = asText(config.model)] =
    /^(\w+)(?::(chat|completion|messages|responses|converse))?(?::(.+))?$/.exec(id) ?? [];
  const api = APIS[prefix];
  if (!api || !model || NO_CHAT.test(model) || model.includes("{{")) {
    source.notConverted.add(
      `The provider ${quote(id)}: name one of stillgood's providers and a model, or call it from a \`module\` target.`,
    );
    return undefined;
  }
  const {
    apiBaseUrl,
    apiHost,
    apiKeyEnvar,
    apiKey,
    apiVersion,
    region,
    headers,
    tools,
    model: _model,
    ...settings
  } = source.loaded(config) as Record<string, unknown>;
  const baseUrl = addressOf(api, apiBaseUrl, apiHost, source);
  const isElsewhere = api.provider === "openai" && baseUrl !== undefined;
  const name =
    prefix === "openai" && (kind ? kind === "responses" : RESPONSES_BY_DEFAULT.test(model))
      ? "openai-responses"
      : isElsewhere
        ? "openai-compatible"
        : api.provider;
  // Through Bedrock's InvokeModel, which is promptfoo's usual way, Claude gets the same defaults as from Anthropic.
  const usual = prefix === "bedrock" && kind !== "converse" && model.includes("claude") ? CAPPED : api.usual;
  const params = paramsOf(settings, { api: name, model, usual }, source.notConverted);
  const format = valueAt(settings, "response_format.type");
  const functions = [tools ?? []].flat(2).flatMap((tool) => valueAt(tool, "functionDeclarations") ?? tool);
  const usable = functions.filter(
    (tool) => valueAt(tool, "function") ?? valueAt(tool, "parameters") ?? valueAt(tool, "input_schema"),
  );
  if (usable.length < functions.length)
    source.notConverted.add(
      "Tools that the provider runs itself, or that come from code: put them under `params.extra`.",
    );
  return {
    ...about,
    target: {
      provider: name,
      model,
      baseUrl: apiVersion && api === AZURE ? baseUrl?.replace(/\/v1$/, "") : baseUrl,
      apiKeyEnv: keyOf(api, apiKeyEnvar, apiKey, baseUrl, source),
      apiVersion: api === AZURE ? apiVersion : undefined,
      region,
      headers: headers && mapStrings(headers, withEnvNames),
      params,
    },
    tools: usable.length > 0 ? source.write("tools.json", `${JSON.stringify(usable, null, 2)}\n`) : undefined,
    shape:
      usable.length > 0 || format === "json_schema" || transform
        ? { api: api.provider, parsesJson: format === "json_schema" || undefined, ofProvider: transform }
        : undefined,
  };
}

function addressOf(api: Api, baseUrl: unknown, host: unknown, source: Source): string | undefined {
  const given = baseUrl ?? (host && `https://${asText(host).replace(/^https:\/\//, "")}`);
  if (!given) {
    if (api === AZURE) source.notConverted.add("The Azure resource's address: fill in `baseUrl`.");
    return api.baseUrl;
  }
  const url = withEnvNames(withEnvDefaults(asText(given), source)).replace(/\/+$/, "");
  // promptfoo's own clients add these.
  const version =
    api === AZURE
      ? "/openai/v1"
      : api.provider === "gemini"
        ? "/v1beta"
        : api.provider === "anthropic" || !baseUrl
          ? "/v1"
          : "";
  return url.endsWith(version) ? url : url + version;
}

function keyOf(api: Api, variable: unknown, key: unknown, baseUrl = "", source: Source): string | undefined {
  const named = variable ?? /^\{\{\s*env\.(\w+)|^\$\{(\w+)\}/.exec(asText(key))?.slice(1).find(Boolean);
  if (named || !key) return named ? asText(named) : api.apiKeyEnv;
  if (/\/\/(localhost|127\.)/.test(baseUrl)) return undefined;
  source.notConverted.add(
    `A key that was written into the configuration: put it in ${quote(api.apiKeyEnv ?? "a variable")}.`,
  );
  return api.apiKeyEnv;
}

/** The settings of an `http` target, where that can do the same with no adapter. */
function plainService(id: string, config: Record<string, unknown>, source: Source): object | undefined {
  const {
    url = id,
    method = "POST",
    headers,
    body,
    transformResponse = "json",
    timeout: _timeout,
    ...others
  } = config;
  const path = /^json((?:\??\.\w+|\[\d+\])*)$/.exec(asText(transformResponse).trim())?.[1];
  const parts = mapStrings({ url, headers, body }, withEnvNames) as Record<string, unknown>;
  if (
    path === undefined ||
    Object.keys(others).length > 0 ||
    !isRecord(body) ||
    !isPlain(parts) ||
    placeholdersIn(parts.headers).length > 0
  )
    return undefined;
  const filled = mapStrings(withNewNames(parts, source), (text) =>
    text.replace(/\{\{\s*prompt\s*\}\}/g, "{{messages.0.content}}"),
  );
  return {
    ...(filled as object),
    method: asText(method).toUpperCase(),
    output: path.replaceAll("?", "").replace(/^\./, "") || "$",
  };
}
