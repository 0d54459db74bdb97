import { expect, test } from "@jest/globals";
import { convertProvider } from "./providers.ts";

const budget = { type: "enabled", budget_tokens: 4000 };
const schema = { type: "object" };
const chatFields = { seed: 1, stop: ["x"], max_tokens: 50, frequency_penalty: 1, presence_penalty: 1 };

test.each([
  ["anthropic:messages:claude-sonnet-5-5", { temperature: 0.2, top_p: 0.9, top_k: 5 }, { maxTokens: 2048 }],
  ["anthropic:claude-opus-4-7", {}, { maxTokens: 1024 }],
  ["anthropic:claude-3-5-haiku-20241022", {}, { temperature: 0, maxTokens: 1024 }],
  ["anthropic:claude-sonnet-4-5", { top_p: 0.9 }, { topP: 0.9, maxTokens: 1024 }],
  [
    "anthropic:claude-sonnet-4-5",
    { thinking: budget, temperature: 0.2, top_p: 0.5, top_k: 5, tool_choice: { type: "any" } },
    { topP: 0.95, maxTokens: 5024, extra: { thinking: budget } },
  ],
  [
    "anthropic:claude-opus-5",
    { thinking: budget, effort: "low" },
    { maxTokens: 2048, reasoningEffort: "low", extra: { thinking: { type: "adaptive" } } },
  ],
  ["anthropic:claude-opus-5-5", { thinking: { type: "disabled" } }, { maxTokens: 2048 }],
  [
    "bedrock:converse:us.anthropic.claude-sonnet-5-v1:0",
    { temperature: 0, thinking: budget },
    { extra: { additionalModelRequestFields: { thinking: { type: "adaptive" } } } },
  ],
  ["openai:chat:gpt-5-mini", { temperature: 0, max_tokens: 5, max_completion_tokens: 9 }, { maxTokens: 9 }],
  ["openai:chat:gpt-6-sol", { temperature: 0.2, top_p: 0.5, max_tokens: 5 }, { maxTokens: 5 }],
  [
    "openai:responses:gpt-4.1",
    { ...chatFields, response_format: { type: "json_schema", json_schema: { name: "a", schema } } },
    {
      temperature: 0,
      maxTokens: 1024,
      extra: { text: { format: { type: "json_schema", name: "a", schema, strict: true } } },
    },
  ],
  [
    "openai:gpt-6-luna",
    { ...chatFields, top_p: 0.5, reasoning_effort: "low", verbosity: "low", max_output_tokens: 70 },
    { maxTokens: 70, reasoningEffort: "low", extra: { text: { verbosity: "low" } } },
  ],
])("%s with %j gets what promptfoo sends", (id, config, params) => {
  const source = { notConverted: new Set(), loaded: (value) => value };
  expect([convertProvider({ id, config }, source).target.params, [...source.notConverted]]).toEqual([
    params,
    [],
  ]);
});
