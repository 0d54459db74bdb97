import { expect, test } from "@jest/globals";
import { graded } from "../../../../test/support/suites.ts";

const price = { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 };
const usageOf = async (usage) =>
  (await graded("", { target: { function: () => ({ output: "yes", usage }), price } })).reply.usage;

// Each is a call with 1,000 new tokens and 9,000 cached ones in, and 100 of text and 400 of reasoning out.
test.each(
  Object.entries({
    ours: { inputTokens: 10000, cachedInputTokens: 9000, outputTokens: 500 },
    "Chat Completions": {
      prompt_tokens: 10000,
      completion_tokens: 500,
      total_tokens: 10500,
      prompt_tokens_details: { cached_tokens: 9000 },
      completion_tokens_details: { reasoning_tokens: 400 },
    },
    xAI: {
      prompt_tokens: 10000,
      completion_tokens: 100,
      total_tokens: 10500,
      prompt_tokens_details: { cached_tokens: 9000 },
    },
    "xAI with no total": {
      prompt_tokens: 10000,
      completion_tokens: 100,
      prompt_tokens_details: { cached_tokens: 9000 },
      completion_tokens_details: { reasoning_tokens: 400 },
    },
    DeepSeek: { prompt_tokens: 10000, completion_tokens: 500, prompt_cache_hit_tokens: 9000 },
    LiteLLM: {
      prompt_tokens: 10000,
      completion_tokens: 500,
      cache_read_input_tokens: 9000,
      prompt_tokens_details: null,
    },
    Responses: { input_tokens: 10000, output_tokens: 500, input_tokens_details: { cached_tokens: 9000 } },
    Anthropic: {
      input_tokens: 1000,
      cache_read_input_tokens: 9000,
      cache_creation_input_tokens: null,
      output_tokens: 500,
    },
    Bedrock: { inputTokens: 1000, cacheReadInputTokens: 9000, outputTokens: 500, totalTokens: 10500 },
    "Bedrock's names with the cache inside": {
      inputTokens: 10000,
      cacheReadInputTokens: 9000,
      outputTokens: 500,
      totalTokens: 10500,
    },
    Gemini: {
      promptTokenCount: 10000,
      cachedContentTokenCount: 9000,
      candidatesTokenCount: 100,
      thoughtsTokenCount: 400,
    },
    "Gemini in Python": {
      prompt_token_count: 10000,
      cached_content_token_count: 9000,
      candidates_token_count: 100,
      thoughts_token_count: 400,
      tool_use_prompt_token_count: null,
    },
    "the AI SDK": {
      inputTokens: 10000,
      inputTokenDetails: { noCacheTokens: 1000, cacheReadTokens: 9000 },
      outputTokens: 500,
      outputTokenDetails: { reasoningTokens: 400 },
    },
    "the AI SDK 5 on Anthropic": {
      inputTokens: 1000,
      cachedInputTokens: 9000,
      outputTokens: 500,
      totalTokens: 1500,
    },
    "the AI SDK 5 on Gemini": {
      inputTokens: 10000,
      cachedInputTokens: 9000,
      outputTokens: 100,
      reasoningTokens: 400,
      totalTokens: 10500,
    },
    LangChain: {
      input_tokens: 10000,
      output_tokens: 500,
      total_tokens: 10500,
      input_token_details: { cache_read: 9000 },
      output_token_details: { reasoning: 400 },
    },
    "Pydantic AI": {
      input_tokens: 10000,
      cache_read_tokens: 9000,
      output_tokens: 500,
      details: { cache_read_input_tokens: 9000 },
    },
    "OpenAI's Agents SDK": {
      inputTokens: 10000,
      outputTokens: 500,
      inputTokensDetails: [{ cached_tokens: 4000 }, { cached_tokens: 5000 }],
    },
    "a list of two calls": [
      { prompt_tokens: 500, completion_tokens: 100 },
      { input_tokens: 500, cache_read_input_tokens: 9000, output_tokens: 400 },
    ],
  }),
)("%s", async (_, usage) => {
  expect(await usageOf(usage)).toMatchObject({
    inputTokens: 10000,
    cachedInputTokens: 9000,
    outputTokens: 500,
    costUsd: 0.0132,
  });
});

test("counts that are not known give no cost, rather than a cost of zero", async () => {
  expect((await usageOf({ words: 5 })).costUsd).toBeUndefined();
  expect((await usageOf([{ inputTokens: 5, outputTokens: 5 }, {}])).costUsd).toBeUndefined();
});
