import { Readable } from "node:stream";
import { expect, test } from "@jest/globals";
import { graded } from "../../../../../test/support/suites.ts";
import { readPrintedReply } from "./printed.ts";

class Hidden {
  #text = "yes";
  get text() {
    return this.#text;
  }
}
const lost = (error) => ({ finish: "transport", error: expect.stringMatching(error) });
const REFUND = { toolCalls: [{ name: "refund", arguments: { order: "B2" } }] };
const args = { order: "B2" };

test.each([
  ["a Map of Sets", { metadata: new Map([["ids", new Set([1, 2n])]]) }, { metadata: { ids: [1, "2"] } }],
  [
    "promises in a list",
    { metadata: [Promise.resolve({ a: Promise.resolve(1) })] },
    { metadata: [{ a: 1 }] },
  ],
  [
    "a Set that contains itself",
    { metadata: ((set) => set.add(set))(new Set()) },
    lost("metadata.0 is a value that contains itself"),
  ],
  ["a date", { output: { at: new Date(0) } }, { output: '{"at":"1970-01-01T00:00:00.000Z"}' }],
  ["a Buffer", { metadata: { file: Buffer.from("x") } }, lost("metadata.file is binary data")],
  ["a stream", { output: Readable.from(["yes"]) }, lost("output is a stream")],
  [
    "an object with private fields",
    { output: new Hidden() },
    lost("output is an object of the class Hidden"),
  ],
  ["a function", { output: () => "yes" }, lost("output is a function")],
  ["NaN in the answer", { output: { total: NaN } }, lost("output.total is NaN")],
  ["an Error", { error: new Error("no index") }, lost("no index")],
  ["a Buffer in a field that is not read", { raw: Buffer.from("x") }, { finish: "complete", output: "yes" }],
  ["a count that is text", { usage: { inputTokens: "5" } }, lost("usage.inputTokens")],
  [
    "Gemini's parts",
    { output: [{ text: "no?", thought: true }, { text: "yes" }] },
    { output: "yes", thinking: "no?" },
  ],
  [
    "Bedrock's blocks",
    {
      output: [
        { reasoningContent: { reasoningText: { text: "no?" } } },
        { text: "yes" },
        { toolUse: { name: "refund", input: args } },
      ],
    },
    { output: "yes", ...REFUND },
  ],
  [
    "the items of the Responses API",
    {
      output: [
        { type: "reasoning", summary: [{ text: "no?" }] },
        { type: "message", content: [{ type: "output_text", text: "yes", annotations: [] }] },
      ],
    },
    { output: "yes" },
  ],
  [
    "a list of the app's own",
    { output: [{ type: "text", text: "a", x: 1 }] },
    { output: '[{"type":"text","text":"a","x":1}]' },
  ],
  [
    "a whole message",
    { output: { role: "assistant", reasoning_content: "no?", content: "yes" } },
    { output: "yes", thinking: "no?" },
  ],
  [
    "a message with no reasoning",
    { output: { role: "assistant", content: "yes" } },
    { output: '{"role":"assistant","content":"yes"}' },
  ],
  [
    "blocks among texts and images",
    { output: [{ type: "thinking", thinking: "no?" }, "yes", { type: "image" }] },
    { output: "yes" },
  ],
  [
    "a block of a new kind",
    { output: [{ type: "thinking" }, { type: "text", text: "a" }, { type: "table" }] },
    lost("output.2 is a block"),
  ],
  ["a list of texts", { output: [{ text: "a" }] }, { output: '[{"text":"a"}]' }],
  ["LangChain's actions", { tool_calls: [{ tool: "refund", tool_input: args, log: "" }] }, REFUND],
  ["Gemini's calls", { functionCalls: [{ name: "refund", args }] }, REFUND],
  [
    "one call, beside an empty list",
    { toolCalls: [], function_call: { name: "refund", arguments: JSON.stringify(args) } },
    REFUND,
  ],
  [
    "arguments under an unknown key",
    { toolCalls: [{ name: "refund", payload: args }] },
    lost("toolCalls.0 has `payload`"),
  ],
  [
    "calls under an unknown key",
    { actions: [{ name: "refund", args }] },
    lost("`actions` seems to hold tool calls"),
  ],
])("a reply with %s", async (_, fields, reply) => {
  expect((await graded({ output: "yes", ...fields })).reply).toMatchObject(reply);
});

test.each([
  ['Loading\n{\n  "output": "yes"\n}\nDone {1}', { output: "yes" }],
  ['{"output": "yes"}Flushed', { output: "yes" }],
  ['{"output": "yes"}\n{"level": "info", "output": "sent"}', { output: "yes" }],
  ['{"output": "NaN }", "metadata": [-Infinity]}', { output: "NaN }", metadata: [null] }],
  ['{"output": {"total": NaN}}', lost("output.total is NaN")],
  ["{'output': 'yes', 'metadata': None}", lost("not JSON")],
  ['{"output": "ye', lost("not JSON")],
  ['{"output": "yes"}\n{"output": "no"}', lost("several objects")],
  ['Send:\n```json\n{"output": 1}\n```', { output: 'Send:\n```json\n{"output": 1}\n```' }],
])("a program that prints %j", (printed, reply) => {
  expect(readPrintedReply(printed)).toMatchObject(reply);
});
