/** Everything in a case reaches the target, or `validate` says that it does not. */
import { describe, expect, test } from "@jest/globals";
import { project } from "../../../../../test/support/project.ts";
import { chat, serve } from "../../../../../test/support/servers.ts";
import { defineSuite, run, validate } from "../../index.ts";

const png = (mark) => Buffer.from(`\x89PNG\r\n\x1a\n${mark}`, "latin1");
const dataUrl = (mark) => `data:image/png;base64,${png(mark).toString("base64")}`;
const FILES = { "1.png": png("1"), "2.png": png("2"), "terms.md": "Clause W7" };
const PAGES = [{ file: "1.png" }, { file: "2.png" }];
const user = (content) => ({ role: "user", content });
const assistant = (content) => ({ role: "assistant", content });

/** The target is a provider, or with `http` a service. Gives what it was sent, and what `validate` noted. */
async function sent({ http, text, files, ...settings }) {
  const server = await serve(() => (http ? { body: { output: "yes" } } : chat("yes")));
  const target = http
    ? { http: { url: server.url, ...http } }
    : { provider: "openai-compatible", model: "m", baseUrl: server.url };
  const suite = defineSuite(
    {
      name: "one",
      samples: 1,
      target,
      checks: [{ type: "length", max: 9 }],
      ...(text && { prompt: { user: { text } } }),
      ...settings,
    },
    { directory: project({ ...FILES, ...files }).directory },
  );
  const { notes } = await validate(suite);
  await run(suite);
  const { body } = server.requests[0];
  return { body, json: JSON.stringify(body), notes, item: suite.cases[0] };
}

describe("files inside a variable", () => {
  test.each([
    ["Total? {{pages[0]}} {{pages[1]}}", PAGES],
    ["Total? {{pages}}", PAGES],
    ["{{pages.front}} {{pages.back}}", { front: PAGES[0], back: PAGES[1] }],
    ["{{pages}}", PAGES.map((scan, number) => ({ number, scan }))],
    ["{{pages[*].scan}}", PAGES.map((scan) => ({ scan }))],
  ])("%s sends both, in order", async (text, pages) => {
    const { json, notes } = await sent({ text, cases: [{ pages }] });
    expect([json.match(/data:image[^"]+/g), notes]).toEqual([[dataUrl("1"), dataUrl("2")], []]);
  });

  test("a text file is read", async () => {
    const { json } = await sent({ text: "{{documents}}", cases: [{ documents: [{ file: "terms.md" }] }] });
    expect(json).toContain("Clause W7");
  });

  test("a service gets them in its own body and in the default one", async () => {
    const cases = [{ pages: PAGES }];
    const body = { all: "{{pages}}", last: "{{pages[-1].base64}}", type: "{{pages[0].mediaType}}" };
    const base64 = png("2").toString("base64");
    expect((await sent({ http: { body }, cases })).body).toEqual({
      all: [dataUrl("1"), dataUrl("2")],
      last: base64,
      type: "image/png",
    });
    expect((await sent({ http: {}, cases })).body.vars.pages[1]).toEqual({ mediaType: "image/png", base64 });
  });

  test("one that is missing, or in the system prompt, is refused", async () => {
    await expect(sent({ text: "{{pages}}", cases: [{ pages: [{ file: "3.png" }] }] })).rejects.toThrow(
      /`3.png`: no such file.*second key/,
    );
    const prompt = { system: { text: "{{pages[1]}}" }, user: { text: "Total?" } };
    await expect(sent({ prompt, cases: [{ pages: PAGES }] })).rejects.toThrow(
      "only in a message of the user's",
    );
  });

  test("an expected value and an object with more keys stay data", async () => {
    const cases = [{ changes: [{ file: "a.ts", line: 3 }], expected: [{ file: "a.ts" }] }];
    expect((await sent({ text: "{{changes}}", cases })).item).toMatchObject({
      vars: { changes: cases[0].changes },
      expected: cases[0].expected,
    });
  });
});

describe("a history", () => {
  const messages = [user("My order is K417."), assistant("Thank you."), user("Which is mine?")];

  test.each([
    [{ session: "{{conversation}}", text: "{{message}}" }, { messages }],
    [{ question: "{{question}}" }, { question: "Which?", messages: messages.slice(0, 2) }],
    [{ text: "{{message}}" }, { messages: messages.slice(0, 2), turns: ["Which?"] }],
    [{ text: "{{message}}" }, { messages: [{ role: "system", content: "VIP" }, user("Hi")] }],
  ])("that the body %j would drop is refused", async (body, item) => {
    await expect(sent({ http: { body }, cases: [item] })).rejects.toThrow(
      /history.*would not send.*\{\{messages\}\}/,
    );
  });

  test("reaches a service through {{messages}}, and a lone message through {{message}}", async () => {
    expect((await sent({ http: { body: { chat: "{{messages}}" } }, cases: [{ messages }] })).json).toContain(
      "K417",
    );
    expect(
      (await sent({ http: { body: { text: "{{message}}" } }, cases: [{ messages: [user("Hi")] }] })).body,
    ).toEqual({ text: "Hi" });
  });

  const training = [
    { role: "system", content: "Name the queue." },
    user("Charged twice"),
    assistant("billing"),
  ];
  test.each([
    [{ messages: training }, { messages: "messages", expected: "messages[2].content" }],
    [{ messages: training }, { expected: "messages[-1].content" }],
    [{ log: { chat: training } }, { messages: "log.chat", expected: "log.chat.2.content" }],
    [
      { chat: JSON.stringify([...training, user("Thanks")]) },
      { messages: "chat", expected: "chat[2].content" },
    ],
  ])("ends before the message that `expected` is taken from: %#", async (row, columns) => {
    const { body, item } = await sent({
      files: { "rows.jsonl": [row] },
      cases: { file: "rows.jsonl", columns },
    });
    expect([body.messages, item.expected]).toEqual([training.slice(0, 2), "billing"]);
  });

  test("that ends with the assistant is refused, unless the user speaks after it", async () => {
    await expect(sent({ cases: [{ messages: training, expected: "billing" }] })).rejects.toThrow(
      "ends with the assistant",
    );
    await expect(sent({ http: {}, cases: [{ messages: training }] })).rejects.toThrow(
      "ends with the assistant",
    );
    expect((await sent({ cases: [{ messages: training, turns: ["Sure?"] }] })).notes).toEqual([]);
  });
});

test.each([
  [
    { text: "{{question}}", cases: [{ question: "Why?", contxt: "A passage", empty: "" }] },
    /variables do not reach.*: `contxt`\.$/,
  ],
  [
    { text: "{{pages[0]}}", cases: [{ id: "two", pages: PAGES }] },
    /image or a PDF that does not reach.*`two`/,
  ],
  [
    { text: "{{scan}}", http: { body: { text: "{{message}}" } }, cases: [{ id: "one", scan: PAGES[0] }] },
    /image or a PDF.*`one`/,
  ],
  [
    { cases: [{ messages: [{ ...user("What is it?"), images: ["aGk="] }] }] },
    /`messages` do not reach.*`images`/,
  ],
  [
    { http: {}, cases: [{ id: "log", topic: "a", messages: [user("Hi"), assistant("Hello")] }] },
    /ends with the assistant.*`log`/,
  ],
])("validate names what is left out: %#", async (settings, note) => {
  expect((await sent(settings)).notes).toEqual([expect.stringMatching(note)]);
});

test("a variable that only a check reads is not pointed out", async () => {
  const checks = [{ type: "contains", value: "{{city}}" }];
  expect(
    (await sent({ text: "{{question}}", checks, cases: [{ question: "Where?", city: "Rome" }] })).notes,
  ).toEqual([]);
});
