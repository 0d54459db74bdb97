import { asText, isRecord } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import * as z from "zod";

export const providerSchema = z.union([
  z.string().transform((id) => ({ id, config: {} as Record<string, unknown> })),
  z.object({ id: z.string(), config: z.record(z.string(), z.unknown()).default({}) }),
]);
export type Provider = z.output<typeof providerSchema>;

interface Family {
  provider: string;
  baseUrl?: string;
  apiKeyEnv?: string;
}

const compatible = (baseUrl: string, apiKeyEnv?: string): Family => ({
  provider: "openai-compatible",
  baseUrl,
  apiKeyEnv,
});
const AZURE = {
  provider: "azure",
  baseUrl: "https://YOUR_RESOURCE.openai.azure.com/openai/v1",
  apiKeyEnv: "AZURE_API_KEY",
};

const FAMILIES: Record<string, Family> = {
  openai: { provider: "openai", apiKeyEnv: "OPENAI_API_KEY" },
  anthropic: { provider: "anthropic", apiKeyEnv: "ANTHROPIC_API_KEY" },
  google: { provider: "gemini", apiKeyEnv: "GOOGLE_API_KEY" },
  azure: AZURE,
  azureopenai: AZURE,
  bedrock: { provider: "bedrock" },
  ollama: compatible("http://localhost:11434/v1"),
  openrouter: compatible("https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
  groq: compatible("https://api.groq.com/openai/v1", "GROQ_API_KEY"),
  deepseek: compatible("https://api.deepseek.com", "DEEPSEEK_API_KEY"),
  xai: compatible("https://api.x.ai/v1", "XAI_API_KEY"),
};

const PARAMS: Record<string, string> = {
  temperature: "temperature",
  top_p: "topP",
  topP: "topP",
  max_tokens: "maxTokens",
  max_completion_tokens: "maxTokens",
  max_output_tokens: "maxTokens",
  maxOutputTokens: "maxTokens",
  seed: "seed",
  stop: "stop",
  reasoning_effort: "reasoningEffort",
};

export type Target = Partial<Family> & Record<string, unknown>;

/** A promptfoo provider as a target. What has no counterpart goes to `skip`. */
export function convertProvider({ id, config }: Provider, skip: (what: string) => void): Target {
  const [, prefix = "", api, model] =
    /^(\w+):(?:(chat|completion|messages|responses|converse):)?(.+)$/.exec(id) ?? [];
  if (/^https?$/.test(prefix || id)) return convertHttp(id, config, skip);
  const family = FAMILIES[prefix];
  if (!family) {
    skip(`The provider ${quote(id)}: point \`target\` at your app with \`module\`, \`command\` or \`http\`.`);
    return { module: "your-app.mjs" };
  }

  const { apiBaseUrl, apiHost, apiKeyEnvar, region, response_format, ...rest } = config;
  const params: Record<string, unknown> = response_format ? { extra: { response_format } } : {};
  for (const [key, value] of Object.entries(rest)) {
    if (PARAMS[key]) params[PARAMS[key]] = key === "stop" ? [value].flat() : value;
    else skip(`The provider's setting ${quote(key)}.`);
  }
  const hosted =
    typeof apiHost === "string" ? `https://${apiHost}${family === AZURE ? "/openai" : ""}/v1` : undefined;
  const baseUrl = typeof apiBaseUrl === "string" ? withEnvNames(apiBaseUrl) : (hosted ?? family.baseUrl);
  if (baseUrl === AZURE.baseUrl) skip("The Azure resource's address: fill in `baseUrl`.");
  return {
    provider: prefix === "openai" && api === "responses" ? "openai-responses" : family.provider,
    model,
    baseUrl,
    apiKeyEnv: typeof apiKeyEnvar === "string" ? apiKeyEnvar : family.apiKeyEnv,
    region,
    params: Object.keys(params).length > 0 ? params : undefined,
  };
}

function convertHttp(id: string, config: Record<string, unknown>, skip: (what: string) => void): Target {
  const { url = id, method, headers, body, transformResponse } = config;
  const output = /^json\.([\w.[\]]+)$/.exec(asText(transformResponse).trim())?.[1];
  if (transformResponse && !output)
    skip("The provider's `transformResponse`: give `http.output` a path into the response.");
  const named = isRecord(headers)
    ? Object.entries(headers).map(([name, value]) => [name, withEnvNames(asText(value))])
    : undefined;
  const filled = JSON.stringify(body ?? null).replace(/\{\{\s*prompt\s*\}\}/g, "{{messages.0.content}}");
  return {
    http: {
      url: withEnvNames(asText(url)),
      method: method && asText(method).toUpperCase(),
      headers: named && (Object.fromEntries(named) as unknown),
      body: (JSON.parse(filled) as unknown) ?? undefined,
      output,
    },
  };
}

function withEnvNames(text: string): string {
  return text.replace(/\{\{\s*env\.(\w+)\s*\}\}/g, "${$1}");
}
