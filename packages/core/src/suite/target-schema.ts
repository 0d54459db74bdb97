import * as z from "zod";
import type { TargetFunction } from "../targets/target.ts";
import { callback, commandLine, objectSource, settings, text } from "./fields.ts";

const shared = {
  timeout: z.number().positive().max(86_400).optional().describe("Seconds for one call. Default: 120."),
  price: settings({
    input: z.number().nonnegative(),
    output: z.number().nonnegative(),
    cacheRead: z.number().nonnegative().optional(),
    cacheWrite: z.number().nonnegative().optional(),
  })
    .optional()
    .describe("US dollars for a million tokens. Overrides the built-in price list."),
};

const retries = z.int().min(0).max(20).optional().describe("Further attempts after a failure. Default: 3.");

const params = settings({
  temperature: z.number().min(0).optional(),
  topP: z.number().min(0).max(1).optional(),
  maxTokens: z.int().positive().optional(),
  seed: z.int().optional(),
  stop: z.array(z.string()).optional(),
  reasoningEffort: text.optional(),
  toolChoice: text.optional().describe("auto, required, none, or the name of a tool."),
  responseSchema: objectSource.optional().describe("A JSON Schema for structured output."),
  extra: z.record(z.string(), z.unknown()).optional().describe("Merged into the request body as it is."),
});

const providerTarget = settings({
  provider: z.enum([
    "openai",
    "openai-responses",
    "openai-compatible",
    "azure",
    "anthropic",
    "gemini",
    "bedrock",
  ]),
  model: text,
  baseUrl: text.optional().describe("Up to and including the API version; for bedrock, the origin."),
  apiKeyEnv: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not the key itself.")
    .optional(),
  apiVersion: text.optional().describe("azure: use the deployments API with this api-version."),
  region: z
    .string()
    .regex(/^[a-z0-9-]+$/, "must be a region such as us-east-1.")
    .optional(),
  headers: z.record(z.string(), z.string()).optional(),
  params: params.optional(),
  retries,
  ...shared,
});

const httpTarget = settings({
  http: settings({
    url: text,
    method: z.enum(["POST", "PUT", "GET"]).optional(),
    headers: z.record(z.string(), z.string()).optional(),
    body: z.unknown().optional(),
    output: text.optional(),
    finishReason: text.optional(),
    model: text.optional(),
    usage: text.optional(),
    toolCalls: text.optional(),
    metadata: text.optional(),
  }),
  retries,
  ...shared,
});

export const targetSchema = z.union(
  [
    providerTarget,
    settings({ module: text, ...shared }),
    httpTarget,
    settings({ command: commandLine, ...shared }),
    settings({ replay: text, price: shared.price }),
    settings({ function: callback<TargetFunction>(), ...shared }),
    callback<TargetFunction>().transform((call) => ({ function: call })),
  ],
  "must be { provider, model }, { module }, { http }, { command }, { replay } or a function.",
);

export type Price = NonNullable<z.output<typeof shared.price>>;
export type TargetConfig = z.output<typeof targetSchema> & { price?: Price; timeout?: number };
export type ProviderConfig = z.output<typeof providerTarget>;
export type HttpConfig = z.output<typeof httpTarget>;
export type Params = z.output<typeof params>;
