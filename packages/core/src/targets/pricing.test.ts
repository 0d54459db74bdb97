import { mock } from "node:test";
import { afterAll, expect, test } from "@jest/globals";
import { calcPrice, waitForUpdate } from "@pydantic/genai-prices";
import { costOf } from "./pricing.ts";

mock.timers.enable({ apis: ["Date"], now: new Date("2027-01-05T12:00Z") });
afterAll(() => mock.timers.reset());

// Input, output, and of the input: read from the cache, written to it, and written for an hour.
const COUNTS = [
  [1200, 300, 500, 400, 100],
  [200_000, 7, 0, 0, 0],
  [1_100_000, 9000, 150_000, 20_000, 5000],
];

test("every listed model costs what the price library says, with caches, long prompts and fees", async () => {
  const differing = [];
  let priced = 0;
  for (const { id: providerId, models } of await waitForUpdate()) {
    for (const { id: model } of models) {
      for (const [input, output, read, written, writtenForHour] of COUNTS) {
        const usage = {
          inputTokens: input,
          outputTokens: output,
          cachedInputTokens: read,
          cacheWriteTokens: written,
          cacheWrite1hTokens: writtenForHour,
        };
        const counts = {
          input_tokens: input,
          output_tokens: output,
          cache_read_tokens: read,
          cache_write_tokens: written,
          cache_write_1h_tokens: writtenForHour,
        };
        const theirs = calcPrice(counts, model, { providerId })?.total_price;
        const ours = await costOf({ usage, model }, { priceList: { providerId } });
        if (ours > 0) priced++;
        if (ours !== theirs && !(Math.abs(ours - theirs) < 1e-9))
          differing.push({ providerId, model, input, ours, theirs });
      }
    }
  }
  expect(differing).toEqual([]);
  expect(priced).toBeGreaterThan(1000);
});

test("a price that changes with the time of day is followed", async () => {
  const costs = new Set();
  for (let hour = 0; hour < 24; hour++) {
    mock.timers.setTime(Date.UTC(2025, 5, 1, hour));
    const reply = { usage: { inputTokens: 1e6, outputTokens: 0 }, model: "deepseek-chat" };
    costs.add(await costOf(reply, { priceList: { providerId: "deepseek" } }));
  }
  expect(costs.size).toBe(2);
});
