import { expect, test } from "@jest/globals";
import { chat, serve } from "../../../../../test/support/servers.ts";
import { graded } from "../../../../../test/support/suites.ts";
import { defineSuite, validate } from "../../index.ts";

const tools = {
  text: "- { name: empty_cart, parameters: { type: object, properties: { keep: { type: string } } } }",
};
const user = { text: "What is in my cart?" };
const provider = (baseUrl = "http://127.0.0.1:9") => ({ provider: "openai-compatible", model: "m", baseUrl });
const suiteWith = (check, settings) =>
  defineSuite({
    name: "one",
    prompt: { user, tools },
    target: provider(),
    cases: [{ id: "a" }],
    checks: [check],
    ...settings,
  });
const never = { type: "tool-call", name: "empty_cart", count: 0 };

test.each([
  [{ ...never, name: "emptyCart" }, {}, /declares no tool `emptyCart`.*`empty_cart`/],
  [{ ...never, name: "clear", count: { max: 1 } }, {}, /declares no tool `clear`/],
  [{ type: "tool-call", name: "clear", not: true }, {}, /declares no tool `clear`/],
  [{ type: "tool-order", value: ["empty_cart", "pay"], not: true }, {}, /declares no tool `pay`/],
  [{ ...never, arguments: { kep: "a" } }, {}, /has no argument `kep`.*`keep`/],
  [never, { prompt: { user } }, /given no tools/],
])("%j could never fail, and is refused", (check, settings, message) => {
  expect(() => suiteWith(check, settings)).toThrow(message);
});

test("an app's tool is pointed out where nothing else in the suite names it", async () => {
  const notesWith = async (settings) =>
    (await validate(suiteWith(never, { prompt: {}, target: () => "", ...settings }))).notes;
  expect(await notesWith({})).toEqual([
    expect.stringContaining("`empty_cart`, which the suite does not declare"),
  ]);
  expect(await notesWith({ toolResults: { empty_cart: "done" } })).toEqual([]);
});

test.each([null, "", "{}", "[]", { keep: "a" }])(
  "a forbidden call with the arguments %j is not ok",
  async (given) => {
    const { url } = await serve(({ body }) => {
      const reply = chat("Nothing now.");
      const call = { id: "c1", type: "function", function: { name: "empty_cart", arguments: given } };
      if (body.messages.length === 1)
        Object.assign(reply.body.choices[0].message, { content: null, tool_calls: [call] });
      return reply;
    });
    const settings = {
      prompt: { user, tools },
      target: provider(url),
      toolResults: { empty_cart: "done" },
      checks: [never],
    };
    expect(["wrong", "malformed"]).toContain((await graded("", settings)).verdict);
  },
);
