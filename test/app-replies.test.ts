/** Small apps whose replies or requests are easily misread, each with its right result. They are model-labelled. */
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { ACTION, installed, project, ROOT } from "./support/project.ts";
import { chat, serve } from "./support/servers.ts";
import { samplesOf } from "./support/suites.ts";

// Only the bundle can start a module's process.
const { loadSuite, run } = await import(join(ACTION, "dist/index.js"));
const APPS = join(ROOT, "test/fixtures/app-replies");

const streaming = (type) => (_, folder) => ({
  headers: { "content-type": type },
  body: folder.read("stream.txt"),
});
const EVENTS = streaming("text/event-stream");
const ok = (output) => ({ verdict: "ok", reply: { output } });
const WRONG = { verdict: "wrong" };
const costing = (inputTokens, outputTokens, costUsd) => ({
  reply: { usage: { inputTokens, outputTokens, costUsd } },
});

/** By folder: the sample that is right, and what its service answers. */
const RIGHT = {
  "stream-error": [{ verdict: "transport" }, EVENTS],
  "stream-metadata": [WRONG, EVENTS],
  "stream-nonanswer": [ok("snow"), EVENTS],
  "stream-prefixed": [ok("billing"), streaming("text/plain; charset=utf-8")],
  "stream-recap": [ok("shipping"), EVENTS],
  "stream-tool-pieces": [ok(""), EVENTS],
  "usage-cache-ignored": [costing(10000, 100, 0.0072)],
  "usage-cache-twice": [costing(10000, 100, 0.0072)],
  "usage-reasoning": [costing(1000, 2100, 0.0345)],
  "opaque-metadata": [WRONG],
  "opaque-output": [ok("billing")],
  "python-nan": [ok("billing")],
  "log-after-reply": [ok("billing")],
  "content-blocks": [WRONG],
  "call-arguments-dropped": [WRONG],
  "body-not-json": [
    ok("billing"),
    ({ body }) => ({
      body: { reply: new URLSearchParams(body).get("question") === "Terms & fees?" ? "billing" : "?" },
    }),
  ],
  "session-lost": [
    ok("Porto"),
    ({ headers, body }) => ({
      headers: { "set-cookie": `first=${body.text}; HttpOnly` },
      body: { reply: headers.cookie?.slice("first=".length) ?? "?" },
    }),
  ],
  "promptfoo-prompt-config": [
    ok("{}"),
    ({ body }) => chat(body.response_format?.type === "json_object" ? "{}" : "Ada"),
  ],
};

test("every app has its right result here", () => {
  expect(new Set(readdirSync(APPS))).toEqual(new Set(Object.keys(RIGHT)));
});

for (const [name, [sample, answer]] of Object.entries(RIGHT)) {
  const files = readdirSync(join(APPS, name));
  (files.includes("app.py") && !installed("python3") ? test.skip : test)(
    `${name} is read right`,
    async () => {
      const folder = project();
      cpSync(join(APPS, name), folder.directory, { recursive: true });
      const config = files.find((file) => file.endsWith(".yaml"));
      if (answer) folder.edit(config, "MOCK_URL", (await serve((request) => answer(request, folder))).url);
      if (config !== "stillgood.yaml") await folder.cli("init", "--from", config);
      const suite = await loadSuite(folder.path("stillgood.yaml"));
      const finished = await run(suite, { samples: 1, env: { ...folder.env, MOCK_KEY: "not-a-real-key" } });
      expect((await samplesOf(finished))[0]).toMatchObject(sample);
    },
  );
}
