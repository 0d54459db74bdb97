import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@jest/globals";
import { project } from "../support/project.ts";
import { modelServer } from "../support/servers.ts";
import { suiteFile } from "../support/suites.ts";

const ENDLESS = "^(\\w+\\s?)+\\.$";
const appThat = (body, settings) =>
  project({
    ...suiteFile({ module: "app.mjs" }, { size: 4, samples: 1, ...settings }),
    "app.mjs": `export default ${body};`,
  });

test.each([
  [{ checks: [{ type: "regex", value: ENDLESS }] }],
  [{ answer: { regex: ENDLESS } }],
  [{ refusals: [ENDLESS] }],
  [
    {
      checks: [{ type: "json-schema", on: "metadata", schema: { properties: { a: { pattern: ENDLESS } } } }],
    },
  ],
])("a pattern that would never end leaves its sample unjudged: %j", async (settings) => {
  const folder = appThat(
    '() => ({ output: "a".repeat(60) + "!", metadata: { a: "a".repeat(60) + "!" } })',
    settings,
  );
  expect((await folder.json("run")).losses).toMatchObject([
    { verdict: "unjudged", reason: expect.stringMatching("took too long") },
  ]);
});

test("nine levels of nine YAML aliases are refused", async () => {
  const levels = Array.from(
    { length: 9 },
    (_, level) => `  l${level + 1}: &l${level + 1} [${Array(9).fill(`*l${level}`).join()}]\n`,
  );
  const folder = appThat('() => "yes"', { cases: "cases.yaml" }).write({
    "cases.yaml": `- id: a\n  l0: &l0 lol\n${levels.join("")}`,
  });
  expect(await folder.cli("validate")).toMatchObject({
    code: 3,
    stderr: expect.stringMatching("its aliases expand"),
  });
});

test.each([
  ["text", "(deep) => deep"],
  ["a tool call", '(deep) => ({ output: "", toolCalls: [{ name: "f", arguments: deep }] })'],
  ["metadata", '(deep) => ({ output: "[]", metadata: JSON.parse(deep) })'],
])("one reply nested 20,000 deep in %s costs only its own case", async (_, reply) => {
  const app = `({ id }) => (id === "c0" ? (${reply})("[".repeat(2e4) + "]".repeat(2e4)) : "[]")`;
  const folder = appThat(app, { checks: [{ type: "json-equals", value: [] }] });
  expect(await folder.json("run")).toMatchObject({ code: 0, verdicts: { ok: 3 }, undecided: ["c0"] });
});

test("a calibration that is interrupted at call 290 of 300 resumes, and can be promoted", async () => {
  let running;
  const server = await modelServer(
    () => (server.requests.length === 290 && running.child.kill("SIGINT"), "yes"),
  );
  const folder = project(suiteFile(server.target));
  expect(await (running = folder.cli("calibrate", "--concurrency", "1"))).toMatchObject({
    code: 2,
    stdout: expect.stringMatching("calibrate --resume"),
  });
  expect((await folder.cli("promote")).stderr).toMatch("calibrate --resume");
  expect((await folder.json("calibrate", "--resume")).code).toBe(0);
  expect(server.requests.length).toBeLessThanOrEqual(302);
  expect(await folder.json("promote")).toMatchObject({ code: 0, calibrated: true });
});

test.each([[{ command: ["sh", "-c", "node child.cjs; true"] }], [{ module: "app.mjs" }]])(
  "SIGHUP leaves nothing running under %j",
  async (target) => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const folder = project({
      ...suiteFile(target, { size: 1, samples: 1 }),
      "app.mjs":
        'import { execFile } from "node:child_process"; export default () => new Promise((end) => execFile("node", ["child.cjs"], end));',
      "child.cjs": `require("net").connect(${server.address().port}, "127.0.0.1");`,
    });
    const running = folder.cli("run");
    // The child lives for as long as its connection does.
    const [socket] = await once(server, "connection");
    server.close();
    running.child.kill("SIGHUP");
    await once(socket.resume(), "close");
    expect((await running).code).toBe(2);
  },
);
