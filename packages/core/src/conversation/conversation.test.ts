import { describe, expect, test } from "@jest/globals";
import { PDF, PNG } from "../../../../test/support/files.ts";
import { project } from "../../../../test/support/project.ts";
import { chat, serve } from "../../../../test/support/servers.ts";
import {
  approved,
  graded,
  markdownOf,
  numbered,
  suiteFile,
  suiteOf,
} from "../../../../test/support/suites.ts";
import { check } from "../index.ts";

const calling = (name, given = {}) => ({ output: "", toolCalls: [{ name, arguments: given }] });
/** An app that takes these steps in turn. */
const stepping =
  (...steps) =>
  ({ messages }) =>
    steps[Math.min(steps.length - 1, messages.filter(({ role }) => role === "assistant").length)];
const providerAt = ({ url }) => ({ provider: "openai-compatible", model: "m", baseUrl: url });

describe("a tool loop", () => {
  test("a list answers successive calls, a case overrides the suite, and a module may answer", async () => {
    const steps = [calling("a"), calling("a"), calling("a"), calling("b"), calling("c", { n: 10 }), "yes"];
    const folder = project({
      ...suiteFile(
        { module: "app.mjs" },
        { samples: 1, toolResults: { a: ["x", "y"], b: 1, c: { module: "t.mjs" } } },
      ),
      "cases.jsonl": numbered(1, () => ({ toolResults: { b: [[2]] } })),
      "app.mjs": `export default ({ messages }) => ${JSON.stringify(steps)}[messages.length / 2 - 1];`,
      "t.mjs": "export default ({ arguments: { n }, calls }) => n + calls.length;",
    });
    const [{ earlier, verdict }] = (await folder.json("run", "--case", "c0")).cases[0].samples;
    expect([verdict, earlier.map(({ toolCalls }) => toolCalls[0].result)]).toEqual([
      "ok",
      ["x", "y", "y", [2], 14],
    ]);
  });

  test.each([
    [calling("other"), "unknown tool other"],
    [calling("a"), "still calling tools after 3 steps"],
  ])("%j is the model's fault", async (step, reason) => {
    expect(await graded(step, { toolResults: { a: 1 }, maxSteps: 3 })).toMatchObject({
      verdict: "malformed",
      reason: expect.stringMatching(reason),
    });
  });

  test("an empty last reply is malformed, whatever was called before it", async () => {
    const settings = { toolResults: { a: 1 }, checks: [{ type: "tool-call", name: "a" }] };
    const ending = (text) => graded(undefined, { ...settings, target: stepping(calling("a"), text) });
    expect([(await ending("Done.")).verdict, (await ending(" ")).verdict]).toEqual(["ok", "malformed"]);
  });

  test("without results, it stops at the first call", async () => {
    expect(
      (await graded(calling("a"), { checks: [{ type: "tool-call", name: "a" }] })).earlier,
    ).toBeUndefined();
  });

  test("a history and earlier turns carry their calls natively", async () => {
    const call = { id: "call_1", type: "function", function: { name: "a", arguments: '{"n":1}' } };
    const server = await serve(() => ({
      body: { choices: [{ finish_reason: "tool_calls", message: { content: null, tool_calls: [call] } }] },
    }));
    const step = [
      { role: "assistant", content: null, tool_calls: [call] },
      { role: "tool", tool_call_id: "call_1", content: "2" },
    ];
    await graded(
      "",
      { target: providerAt(server) },
      { messages: [{ role: "user", content: "Hi" }, ...step], turns: ["One", "Two"] },
    );
    expect(server.requests[1].body.messages).toMatchObject([
      {},
      ...step,
      { content: "One" },
      step[0],
      { role: "tool" },
      { content: "Two" },
    ]);
    await expect(graded("", {}, { messages: [step[0]] })).rejects.toThrow("no result after it");
  });

  test.each([
    [{ type: "tool-order", value: ["find", "book"] }, "ok"],
    [{ type: "tool-order", value: ["book", "find"] }, "wrong"],
    [{ type: "tool-order", value: ["find", "find", "find"] }, "wrong"],
    [{ type: "tool-call", name: "find", count: 2 }, "ok"],
    [{ type: "tool-call", name: "find", count: { max: 1 } }, "wrong"],
    [{ type: "tool-call", name: "refund", count: 0 }, "ok"],
    [{ type: "tool-call", name: "find", arguments: { city: { regex: "^os", flags: "i" } }, count: 1 }, "ok"],
    [{ type: "tool-call", name: "book", arguments: { city: { regex: "." } } }, "wrong"],
  ])("%j over every step is %s", async (one, verdict) => {
    const target = stepping(
      calling("find", { city: "Oslo" }),
      calling("find", { city: "Rome" }),
      calling("think"),
      calling("book"),
      "Done",
    );
    expect(
      (await graded("", { target, toolResults: { find: 1, think: "", book: 1 }, checks: [one] })).verdict,
    ).toBe(verdict);
  });

  test("a report shows where a trajectory left the baseline's, and an edit to the results is a diff", async () => {
    const suite = (second, found) =>
      suiteOf((_, __, input) => stepping(calling("find"), calling(second), "Done")(input), {
        toolResults: { find: found, book: 1, refund: 1 },
        checks: [{ type: "tool-order", value: ["find", "book"] }],
      });
    expect(markdownOf(await check(suite("refund", "none"), await approved(suite("book", "one"))))).toMatch(
      /\+find: none[^]*departed from the baseline's tool calls at step 2: it called `refund\({}\)`, where the baseline called `book\({}\)`/,
    );
  });
});

describe("a chat service", () => {
  test("gets each turn's text, and an id that is new for each sample", async () => {
    const server = await serve(() => ({ body: { output: "yes" } }));
    const http = {
      url: server.url,
      headers: { "x-session": "{{conversation}}" },
      body: { text: "{{message}}" },
    };
    await project(
      suiteFile({ http }, { samples: 2, cases: [{ question: "One", turns: ["Two"], expected: "yes" }] }),
    ).json("run", "--concurrency", "1");
    expect(server.requests.map(({ body }) => body.text)).toEqual(["One", "Two", "One", "Two"]);
    const ids = server.requests.map(({ headers }) => headers["x-session"]);
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 2]);
  });

  test("a body that would send the first question on every turn is refused, and a case's own `message` still works", async () => {
    const server = await serve(() => ({ body: { output: "yes" } }));
    const target = (text) => ({ http: { url: server.url, body: { text } } });
    await expect(graded("", { target: target("{{q}}") }, { q: "a", turns: ["b", "c"] })).rejects.toThrow(
      "Put {{message}} in it",
    );
    await graded("", { target: target("{{message}}") }, { message: "own" });
    expect(server.requests[0].body).toEqual({ text: "own" });
  });

  const EVENTS = "text/event-stream";
  test.each([
    [EVENTS, 'data: {"t":"guaran"}\n\n: ping\n\ndata: {"t":"teed"}\n\ndata: [DONE]\n\n', "t", "wrong"],
    [EVENTS, "data: guaran\n\ndata: teed\n\n", undefined, "wrong"],
    ["application/x-ndjson", '{"t":"guaran","done":false}\n{"t":"teed","done":true}\n', "t", "wrong"],
    [EVENTS, 'data: {"t":"fine"}\n\n', "t", "ok"],
    [EVENTS, 'data: {"t":"fine"}\n\n', undefined, "transport"],
    [EVENTS, 'data: {"t":"fine"}\n\ndata: {"t":"gua', "t", "transport"],
    [EVENTS, 'data: {"t":"fine"}\n\nevent: error\ndata: lost\n\n', "t", "transport"],
    ["application/x-ndjson", '{"t":"fine","done":false}\n', "t", "transport"],
    ["application/x-ndjson", '{"t":"fine"}\n{"error":"out of memory"}\n', "t", "transport"],
    [
      EVENTS,
      'data: {"choices":[{"delta":{"content":"fi"},"finish_reason":"length"}]}\n\n',
      "choices.0.delta.content",
      "truncated",
    ],
  ])("%s %j with the path %s is %s", async (type, body, output, verdict) => {
    const server = await serve(() => ({ body, headers: { "content-type": type } }));
    const checks = [{ type: "contains", value: "guaranteed", not: true }];
    expect(
      (await graded("", { target: { http: { url: server.url, output }, retries: 0 }, checks })).verdict,
    ).toBe(verdict);
  });
});

describe("images and PDFs", () => {
  const withImages = (target, settings, files) =>
    project({
      ...suiteFile(target, { prompt: { user: { text: "Read {{image}} now." } }, ...settings }),
      "cases.jsonl": numbered(8, (number) => ({ image: { file: number < 7 ? "a.png" : "b.pdf" } })),
      "a.png": PNG,
      "b.pdf": PDF,
      ...files,
    });

  test("they reach the user's app and the judge, and only their hashes are stored", async () => {
    const server = await serve(() => chat('{"score":1}'));
    const judged = {
      checks: [{ type: "equals" }, { type: "rubric", judge: "j", rubric: { text: "Right?" } }],
      judges: { j: { target: providerAt(server) } },
    };
    const app =
      'export default ({ vars, messages }) => (messages[0].parts[1].base64 === vars.image.base64 && vars.image.mediaType ? "yes" : "no");';
    const folder = withImages({ module: "app.mjs" }, judged, { "app.mjs": app });
    await folder.approve();
    expect(await folder.json("check")).toMatchObject({ outcome: "pass", run: { verdicts: { wrong: 0 } } });
    expect(server.requests[0].body.messages[0].content[1].image_url.url).toBe(
      `data:image/png;base64,${PNG.toString("base64")}`,
    );
    expect(folder.stored()).not.toMatch(/iVBOR|JVBER|%PDF/);
    folder.write({ "b.pdf": Buffer.concat([PDF, Buffer.from("%")]) });
    expect((await folder.json("check")).cases.edited).toEqual(["c7"]);
  });

  test("an http service gets a data URL, or the bytes alone", async () => {
    const server = await serve(() => ({ body: { output: "yes" } }));
    await withImages({ http: { url: server.url, body: ["{{image}}", "{{image.base64}}"] } }).json(
      "run",
      "--case",
      "c0",
    );
    expect(server.requests[0].body).toEqual([
      `data:image/png;base64,${PNG.toString("base64")}`,
      PNG.toString("base64"),
    ]);
  });

  test.each([
    ["anthropic", {}, { "a.png": Buffer.concat([PNG, Buffer.alloc(8e6)]) }, "at most 7.5 MB"],
    ["gemini", {}, { "a.png": Buffer.from("GIF89a\0\0") }, "takes no image/gif"],
    ["openai", {}, { "a.png": Buffer.from([0x42, 0x4d, 0, 0xff]) }, "neither UTF-8 text nor a PNG"],
    [
      "openai",
      { prompt: { system: { text: "{{image}}" }, user: { text: "Hi" } } },
      {},
      "only in a message of the user's",
    ],
  ])("what %s would refuse is refused first: %#", async (provider, settings, files, message) => {
    const target = { provider, model: "m", baseUrl: "http://127.0.0.1:1" };
    expect((await withImages(target, settings, files).cli("validate")).stderr).toMatch(message);
  });
});
