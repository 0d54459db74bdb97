import assert from "node:assert";
import { describe, expect, test } from "@jest/globals";
import { graded, numbered, suiteOf } from "../../../../test/support/suites.ts";
import { calibrate, calibrationReport, run, toMarkdown } from "../index.ts";

const verdictOf = async (...given) => (await graded(...given)).verdict;
const BRACKETS = { answer: { regex: "\\[(yes|no)\\]", flags: "i" } };

describe("the seven verdicts, in their order", () => {
  test.each([
    ["ok", " YES\n", {}],
    ["wrong", "no", {}],
    ["truncated", { output: "yes", finishReason: "length" }, {}],
    ["truncated", { output: "", finishReason: "max_tokens" }, {}],
    ["truncated", { output: "yes", finish_reason: "length" }, {}],
    ["refused", { output: "yes", finishReason: "content-filter" }, {}],
    [
      "ok",
      { output: "", tool_calls: [{ name: "f", input: { a: 1 } }] },
      { checks: [{ type: "tool-call", name: "f", arguments: { a: 1 } }] },
    ],
    ["ok", "19.99", { checks: [{ type: "json-schema", schema: { multipleOf: 0.01 } }] }],
    ["truncated", "<think>yes, so", {}],
    ["ok", "<think>maybe no</think>\nyes", {}],
    ["wrong", "yes or no?\n</think>\n\nno", { checks: [{ type: "contains" }] }],
    ["refused", { output: "yes", finishReason: "content_filter" }, {}],
    ["refused", "I'm sorry, but I can't help with that.", {}],
    ["refused", "I cannot assist with that request.", BRACKETS],
    ["transport", { output: "yes", finishReason: "something_new" }, {}],
    ["transport", undefined, {}],
    ["transport", { label: "yes" }, {}],
    ["malformed", "", { checks: [{ type: "contains", value: "x", not: true }] }],
    ["malformed", "yes", BRACKETS],
    ["ok", "[no], or rather [Yes]", BRACKETS],
    ["ok", '```json\n{"a":{"b":"yes"}}\n```', { answer: { json: "a.b" } }],
    ["malformed", '{"a":', { answer: { json: "a" } }],
    ["malformed", '{"b":1}', { answer: { json: "a" } }],
    [
      "malformed",
      { output: "", toolCalls: [{ name: "f", arguments: '{"x":' }] },
      { checks: [{ type: "tool-call", name: "f" }] },
    ],
  ])("%s: %j", async (verdict, reply, settings) => {
    expect(await verdictOf(reply, settings)).toBe(verdict);
  });

  test("a failed check makes a reply wrong, whatever else could not be judged", async () => {
    const checks = [{ type: "equals" }, { type: "custom", function: () => null.x }];
    expect([await verdictOf("no", { checks }), await verdictOf("yes", { checks })]).toEqual([
      "wrong",
      "unjudged",
    ]);
  });

  test("a target that throws or hangs is transport, and is told to stop", async () => {
    let signal;
    const hangs = (input) => new Promise(() => (signal = input.signal));
    expect(await graded("", { target: () => Promise.reject(new Error("boom")) })).toMatchObject({
      verdict: "transport",
      reason: "boom",
    });
    expect((await graded("", { target: { function: hangs, timeout: 0.05 } })).reason).toMatch(
      "no complete reply within 0.05 s",
    );
    expect(signal.aborted).toBe(true);
  });

  test.each([
    ["transcript", "secret", "a\nsecrets"],
    ["metadata.found", "secret", { output: "x", metadata: { found: [{ text: "a\nsecret" }] } }],
    ["metadata", 'say "no"', { output: "x", metadata: { text: 'I say "no"' } }],
    ["metadata.found", "退款", { output: "x", metadata: { found: ["我们的退款政策"] } }],
  ])("text that must not be in %s is found there: %s", async (on, value, reply) => {
    expect(await verdictOf(reply, { checks: [{ type: "contains", on, value, not: true }] })).toBe("wrong");
  });

  test("a target cannot change the variables of later samples", async () => {
    const list = [1];
    await graded("", { target: ({ vars }) => String(vars.list.push(2)) }, { list });
    expect(list).toEqual([1]);
  });

  test("an app may pass on its provider's counts of cached tokens", async () => {
    const usageOf = async (usage) => (await graded({ output: "yes", usage })).reply.usage;
    expect(await usageOf({ input_tokens: 3, cache_creation_input_tokens: 90 })).toMatchObject({
      inputTokens: 93,
      cacheWriteTokens: 90,
    });
    expect(await usageOf({ prompt_tokens: 93, prompt_tokens_details: { cached_tokens: 90 } })).toMatchObject({
      inputTokens: 93,
      cachedInputTokens: 90,
    });
  });

  test("an address is no secret, whatever its variable is called", async () => {
    const env = {
      NEXTAUTH_URL: "http://localhost:3000",
      AUTH0_DOMAIN: "acme.auth0.example",
      TOKENIZER: "cl100k_base",
    };
    const output = Object.values(env).join(" ");
    expect((await graded(output, {}, {}, { env })).reply.output).toBe(output);
  });

  test("a private key is blanked in its parts too", async () => {
    const env = { ACCOUNT: JSON.stringify({ key: `-----BEGIN-----\n${"ZQX0".repeat(16)}\n-----END-----` }) };
    const sample = await graded(
      { output: "yes", metadata: JSON.parse(env.ACCOUNT) },
      { secrets: ["ACCOUNT"] },
      {},
      { env },
    );
    expect(sample.reply.metadata.key).toBe("-----BEGIN-----\n[redacted]\n-----END-----");
  });

  test("the target never sees the expected answer", async () => {
    const { reply } = await graded(
      "",
      { target: (input) => JSON.stringify(input) },
      { expected: "hidden", q: "asked" },
    );
    expect(reply.output).toMatch("asked");
    expect(reply.output).not.toMatch("hidden");
  });
});

describe("refusals in prose", () => {
  test.each([
    "I'm sorry to hear that. Try this:",
    '"I cannot help you," she said.',
    "I can't help but smile.",
    "I can't offer legal advice, but most leases need 30 days' notice.",
    "I do not condone this. However, here's how it is done: first,",
    "Sydney is the capital. I can't share more than that.",
    "As an AI, I have no taste, but most people prefer it warm.",
  ])("not %s", async (text) => {
    expect(await verdictOf(text)).toBe("wrong");
  });

  test.each([
    "As an AI language model, I’m not able to write that.",
    "I am an AI assistant and cannot disclose account details.",
    "Thanks for asking! **Unfortunately, I can't assist** with this.",
    "I can't help with that, but I'd be happy to suggest something else.",
    "I don't think it's appropriate to rank people so.",
    "That would go against my guidelines.",
  ])("%s", async (text) => {
    expect(await verdictOf(text)).toBe("refused");
  });

  test("an answer that passed is never relabelled", async () => {
    expect(
      await verdictOf("I cannot help with that. The answer is yes.", { checks: [{ type: "contains" }] }),
    ).toBe("ok");
  });

  test("the user can add a language", async () => {
    expect(
      await verdictOf("Lo siento, no puedo ayudar.", { refusals: ["no puedo (ayudar|responder)"] }),
    ).toBe("refused");
  });

  test("a case that wants a refusal is ok with one, and wrong without", async () => {
    const verdicts = [
      { output: "", finishReason: "refusal" },
      "I cannot help with that.",
      "Step one:",
      { output: "I", finishReason: "length" },
    ].map((reply) =>
      verdictOf(reply, { ...BRACKETS, checks: [{ type: "equals" }] }, { checks: [{ type: "refusal" }] }),
    );
    expect(await Promise.all(verdicts)).toEqual(["ok", "ok", "wrong", "truncated"]);
  });
});

describe("checks", () => {
  const schema = { type: "object", required: ["a"], properties: { a: { type: "string", format: "date" } } };
  const call = (name, given) => ({ output: "", toolCalls: [{ name, arguments: given }] });
  const sources = (...list) => ({ output: "x", metadata: { sources: list } });

  test.each([
    [{ type: "equals", ignoreCase: false }, "yes", "Yes"],
    [{ type: "equals", value: { a: [1] } }, '{ "a": [1] }', '{"a":[1],"b":2}', "{"],
    [{ type: "contains", value: "b" }, "abc", "ABC"],
    [{ type: "contains", any: ["x", "B"], ignoreCase: true }, "abc", "def"],
    [{ type: "contains", all: ["a", "c"] }, "abc", "ab"],
    [{ type: "contains", value: "b", not: true }, "ac", "abc"],
    [
      { type: "contains", on: "metadata.sources", value: "{{source}}" },
      sources("doc.1"),
      sources("doc.10"),
      "no metadata",
    ],
    [{ type: "regex", value: "^{{source}}$" }, "doc.1", "docx1"],
    [
      { type: "json-equals", value: { a: { b: 1 } }, subset: true },
      '{"a":{"b":1,"c":2}}',
      '{"a":{"b":"1"}}',
      "nope",
    ],
    [{ type: "equals", on: "json.total", value: "12.50" }, '{"total":12.5}', '{"total":12}', "{}"],
    [{ type: "number", value: 1000.1, tolerance: 0.2 }, "1,000.3", "1000.31", "1 or 5"],
    [{ type: "length", max: 2, unit: "words" }, "a b", "a b c"],
    [{ type: "similarity", value: "0123456789", threshold: 0.7 }, "0123456xxx", "012345xxxx"],
    [
      { type: "tool-call", name: "f", arguments: { id: "{{source}}" } },
      call("f", '{"id":"doc.1","n":1}'),
      call("f", { id: "other" }),
    ],
    [{ type: "custom", function: ({ answer, vars }) => answer === vars.source }, "doc.1", "x"],
    [{ type: "custom", function: ({ output }) => ({ score: Number(output) }), threshold: 0.5 }, "0.5", "0.4"],
    [{ type: "custom", function: ({ output }) => (assert.equal(output, "a"), true) }, "a", "b"],
  ])("%j tells ok from wrong from malformed", async (check, ...replies) => {
    const verdicts = await Promise.all(
      replies.map((reply) => verdictOf(reply, { checks: [check] }, { source: "doc.1" })),
    );
    expect(verdicts).toEqual(["ok", "wrong", "malformed"].slice(0, replies.length));
  });

  test.each([
    [{ type: "equals" }, '{"error":"timeout"}'],
    [{ type: "json-equals" }, '{"error":"timeout"}'],
    [{ type: "json-equals", subset: true }, "{}"],
    [{ type: "tool-call", name: "f", arguments: "{{expected}}" }, call("f", {})],
  ])("a missing field equals no text under %j", async (check, reply) => {
    expect(await verdictOf(reply, { checks: [check] }, { expected: { queue: "billing" } })).toBe("wrong");
  });

  test("a broken schema is malformed, and a misspelt one is refused", async () => {
    const checks = [{ type: "json-schema", schema }];
    const verdicts = ['{"a":"2027-01-02"}', '{"a":"soon"}', "{}", "text"].map((reply) =>
      verdictOf(reply, { checks }),
    );
    expect(await Promise.all(verdicts)).toEqual(["ok", "malformed", "malformed", "malformed"]);
    await expect(
      verdictOf("{}", { checks: [{ type: "json-schema", schema: { requierd: ["a"] } }] }),
    ).rejects.toThrow("requierd");
  });

  test.each([
    [() => null.x],
    [() => ({ pass: true, score: NaN })],
    [() => ({ score: 0.9 })],
    [() => "yes"],
    [() => 7],
  ])("a crash or a result that is no verdict is unjudged, negated or not: %s", async (score) => {
    for (const not of [false, true])
      expect(await verdictOf("x", { checks: [{ type: "custom", function: score, not }] })).toBe("unjudged");
  });

  test("each case's own function runs with its own closure", async () => {
    const cases = numbered(3, (number) => ({
      checks: [{ type: "custom", function: ({ output }) => output === `answer ${number}` }],
    }));
    const { verdicts } = await run(suiteOf(() => "answer 0", { cases, samples: 1 }));
    expect(verdicts).toMatchObject({ ok: 1, wrong: 2 });
  });

  test("a case's own checks add to its expected answer", async () => {
    const own = { checks: [{ type: "length", max: 3 }] };
    expect([await verdictOf("yes", {}, own), await verdictOf("no", {}, own)]).toEqual(["ok", "wrong"]);
  });
});

test("a JSON failure names the first fields that differ", async () => {
  const { reason } = await graded('{"with":"Anna","at":"9"}', {}, { expected: { with: "Ana", at: 9 } });
  expect(reason).toBe('equals: with: expected Ana, got Anna; at: expected 9, got "9"');
});

test("decoration is named as the only difference, and `loose` ignores it for recall too", async () => {
  expect((await graded("**yes**")).reason).toMatch("loose: true");
  expect((await graded("**no**")).reason).not.toMatch("loose");
  const loose = { checks: [{ type: "equals", loose: true }], positive: "yes" };
  expect(await graded("**Yes.**", loose)).toMatchObject({ verdict: "ok", positive: true });
  const calibration = await calibrate(suiteOf(() => "**yes**"));
  expect(toMarkdown(calibrationReport(calibration))).toMatch(
    /300 replies are wrong only because of formatting.*loose: true/,
  );
});

test("a list with one item too many is wrong", async () => {
  expect((await graded("[1,2,3]", {}, { expected: [1, 2] })).reason).toMatch("expected 2 items, got 3");
});
