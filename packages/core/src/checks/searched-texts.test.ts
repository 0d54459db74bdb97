/** Checks on lists, objects and transcripts, and the paths that lead into them. */
import { expect, test } from "@jest/globals";
import { serve } from "../../../../test/support/servers.ts";
import { graded } from "../../../../test/support/suites.ts";

const verdictOn = async (metadata, check, item) =>
  (await graded({ output: "See our terms.", metadata }, { checks: [check] }, item)).verdict;

test.each([
  ["returns", ["returns-archive", "shipping"], "wrong"],
  ["shipping", ["returns-archive", "shipping"], "ok"],
  ["faq/returns", ["faq/returns/eu"], "wrong"],
  ["4.2", ["4.2.1", "14.2"], "wrong"],
  ["title", [{ title: "Shipping" }], "wrong"],
  ["kb-7", [{ id: "old-kb-7" }, { id: "kb-7_draft" }], "wrong"],
  ["kb-7", [{ id: "kb-7", score: 0.4 }], "ok"],
  ["Leipzig", ["Repairs are done in Leipzig."], "ok"],
  ["返品", ["返品-archive"], "wrong"],
  [12, [12.5, 120], "wrong"],
  [12, [3, 12], "ok"],
  [".pdf", ["terms.pdf"], "ok"],
  ["returns", { returns: 0.9 }, "ok"],
  ['"kind":"faq"', [{ kind: "faq" }], "ok"],
])("contains %j in %j is %s", async (value, sources, verdict) => {
  expect(await verdictOn({ sources }, { type: "contains", on: "metadata.sources", value })).toBe(verdict);
});

test.each([
  ["returns", ["returns-archive"], "ok"],
  ["intranet.example", ["https://wiki.intranet.example/pay"], "wrong"],
  ["Acme", ["Try an Acme-branded one."], "wrong"],
])("forbidding %j in %j is %s", async (value, sources, verdict) => {
  expect(await verdictOn({ sources }, { type: "contains", on: "metadata.sources", value, not: true })).toBe(
    verdict,
  );
});

test.each([
  [{ type: "contains", on: "metadata", value: "returns" }, { sources: ["returns-archive"] }, "wrong"],
  [{ type: "regex", on: "metadata.ids", value: "^doc-\\d+$" }, { ids: ["x", "doc-3"] }, "ok"],
  [{ type: "regex", on: "metadata.ids", value: '"', not: true }, { ids: ["a", "b"] }, "ok"],
  [
    { type: "regex", on: "metadata.logs", value: "error\\s+42", not: true },
    { logs: [{ text: "error\t42" }] },
    "wrong",
  ],
  [
    { type: "equals", on: "metadata.steps[-2].tool", value: "search" },
    { steps: [{ tool: "search" }, { tool: "reply" }] },
    "ok",
  ],
  [{ type: "equals", on: "metadata.steps[-3]", value: "a" }, { steps: ["a", "b"] }, "malformed"],
  [
    { type: "json-equals", on: "metadata.hits[*].id", value: ["a", "b"] },
    { hits: [{ id: "a" }, { id: "b" }] },
    "ok",
  ],
  [{ type: "contains", on: "metadata.hits[*].id", value: "b" }, { hits: [{ id: "a", text: "b" }] }, "wrong"],
  [
    { type: "length", on: "metadata.pages[*].hits[*]", min: 3, max: 3 },
    { pages: [{ hits: [1, 2] }, { hits: [3] }] },
    "ok",
  ],
  [
    { type: "contains", on: "metadata.hits[*].idd", value: "a", not: true },
    { hits: [{ id: "a" }] },
    "malformed",
  ],
  [{ type: "contains", on: "metadata.hits[*].id", value: "a", not: true }, { hits: [] }, "ok"],
])("%j on %j is %s", async (check, metadata, verdict) => {
  expect(await verdictOn(metadata, check)).toBe(verdict);
});

test("a variable's path takes [*] and [-1]", async () => {
  const item = { gold: [{ id: "a" }, { id: "b" }] };
  const check = { type: "contains", on: "metadata.ids" };
  expect(await verdictOn({ ids: ["b"] }, { ...check, all: "{{gold[*].id}}" }, item)).toBe("wrong");
  expect(await verdictOn({ ids: ["b"] }, { ...check, value: "{{gold[-1].id}}" }, item)).toBe("ok");
});

test.each([
  [{ type: "regex", value: "\\bVOUCHER-\\d+", not: true }, "wrong"],
  [{ type: "regex", value: "^Goodbye", not: true }, "wrong"],
  [{ type: "regex", value: "code[\\s\\S]*Goodbye" }, "ok"],
  [{ type: "regex", value: "^(?![\\s\\S]*VOUCHER)" }, "wrong"],
  [{ type: "contains", value: "assistant" }, "wrong"],
  [{ type: "contains", value: "content", not: true }, "ok"],
  [{ type: "contains", value: "nVOUCHER" }, "wrong"],
  [{ type: "contains", value: "VOUCH" }, "ok"],
  [{ type: "equals", on: "transcript[-2].content", value: "Thanks." }, "ok"],
])("%j on a transcript is %s", async (check, verdict) => {
  const target = ({ messages }) => (messages.length === 1 ? "Here it is:\nVOUCHER-2041" : "Goodbye.");
  const settings = { target, checks: [{ on: "transcript", ...check }] };
  expect((await graded("", settings, { turns: ["Give me a code.", "Thanks."] })).verdict).toBe(verdict);
});

test.each([
  [{ type: "contains", on: "toolCalls", value: "arguments" }, "wrong"],
  [{ type: "contains", on: "toolCalls[*].name", value: "send_mail" }, "ok"],
  [{ type: "regex", on: "toolCalls", value: "\\bPIN \\d+", not: true }, "wrong"],
  [{ type: "tool-call", name: "send_mail", arguments: { to: { regex: "^boss@" } }, count: 0 }, "wrong"],
])("%j on tool calls is %s", async (check, verdict) => {
  const toolCalls = [
    { name: "send_mail", arguments: { to: ["me@a.test", "boss@a.test"], text: "Hi\nPIN 1234" } },
  ];
  expect((await graded({ output: "Sent.", toolCalls }, { checks: [check] })).verdict).toBe(verdict);
});

test.each([
  [[]],
  [
    [
      { type: "ai", content: "" },
      { type: "tool", content: "lost" },
    ],
  ],
])("a service's answer is its last message, after %j", async (steps) => {
  const { url } = await serve(() => ({ body: { messages: [...steps, { type: "ai", content: "yes" }] } }));
  const target = { http: { url, output: "messages[-1].content" } };
  expect((await graded("", { target })).verdict).toBe("ok");
});
