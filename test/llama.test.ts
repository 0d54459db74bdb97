/** The built CLI against a real llama-server, on a tiny model with random weights. A grammar makes its answers a coin. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, describe, expect, test } from "@jest/globals";
import { ENV, installed, project, ROOT, start } from "./support/project.ts";
import { serve } from "./support/servers.ts";
import { numbered, suiteFile } from "./support/suites.ts";

const running = [];
afterAll(() => running.forEach(({ child }) => child.kill("SIGKILL")));

async function llama(...settings) {
  const model = project().path("tiny.gguf");
  execFileSync(process.execPath, [join(ROOT, "test/support/tiny-gguf.mjs"), model]);
  const placeholder = await serve(() => {});
  placeholder.close();
  const { port } = new URL(placeholder.url);
  running.push(
    start(
      "llama-server",
      [
        "-m",
        model,
        "--host",
        "127.0.0.1",
        "--port",
        port,
        "-t",
        "1",
        "--jinja",
        "--offline",
        "--no-webui",
        ...settings,
      ],
      { env: ENV },
    ),
  );
  for (let tries = 0; tries < 300 && !(await fetch(`${placeholder.url}/health`).catch(() => {}))?.ok; tries++)
    await sleep(100);
  return `${placeholder.url}/v1`;
}

const coin = (bias) => ({ maxTokens: 4, extra: { grammar: 'root ::= "a" | "b"', logit_bias: { a: bias } } });
function suiteOn(target, settings, files) {
  const folder = project({
    ...suiteFile({ model: "tiny", apiKeyEnv: "KEY", ...target }, settings),
    "cases.jsonl": numbered(10, () => ({ expected: "a" })),
    ...files,
  });
  folder.env.KEY = "none";
  return folder;
}

(installed("llama-server") ? describe : describe.skip)("llama-server", () => {
  let shared;
  const APIS = ["openai-compatible", "openai-responses", "anthropic"];
  const baseUrl = () => (shared ??= llama("-c", "16384", "-np", "4"));

  const TOOLS = [
    {
      name: "look",
      description: "Looks",
      parameters: { type: "object", properties: { at: { enum: ["sky"] } }, required: ["at"] },
    },
  ];
  // The suite's own `toolChoice` would force only the first call of a turn.
  const forced = (provider) => ({ tool_choice: provider === "anthropic" ? { type: "any" } : "required" });
  const looking = async (provider, settings, files) =>
    suiteOn(
      {
        provider,
        baseUrl: await baseUrl(),
        params: { toolChoice: "required", maxTokens: 2000, extra: forced(provider) },
      },
      {
        prompt: { user: { text: "Look." }, tools: "tools.json" },
        checks: [{ type: "tool-call", name: "look" }],
        ...settings,
      },
      { "tools.json": TOOLS, ...files },
    );
  async function greenThenRed(folder, from, to) {
    await folder.json("accept");
    return [await folder.json("check"), await folder.edit("stillgood.yaml", from, to).json("check")];
  }
  const GREEN_THEN_RED = [
    { outcome: "pass" },
    { outcome: "fail", cause: { kind: "edit" }, run: { verdicts: { transport: 0 } } },
  ];

  test.each(APIS.slice(0, 2))("over %s, a check is green, and then red with its cause", async (provider) => {
    const folder = suiteOn({ provider, baseUrl: await baseUrl(), params: coin(50) });
    expect(await greenThenRed(folder, '"a": 50', '"a": -50')).toMatchObject(GREEN_THEN_RED);
  });

  // This API takes no grammar, so the harm is a cap that cuts every tool call short.
  test("over anthropic, a check is green, and then red with its cause", async () => {
    const folder = await looking("anthropic", {
      samples: 3,
      gates: [{ metric: "unusable", tolerance: 0.3 }],
      coverage: { maxLost: 0.5 },
    });
    expect(await greenThenRed(folder, "2000", "3")).toMatchObject(GREEN_THEN_RED);
  });

  test.each(APIS)("over %s, it takes an earlier turn, and the results of a tool loop", async (provider) => {
    const messages = [
      { role: "user", content: "Hi" },
      { role: "assistant", content: "Hello" },
    ];
    const folder = await looking(
      provider,
      { maxSteps: 3, toolResults: { look: "clear" } },
      { "cases.jsonl": [{ id: "a", messages }] },
    );
    const { verdicts, cases } = await folder.json("run", "--samples", "10");
    // It is made to call a tool at every step, so that is how a loop ends, unless its random text runs past the cap.
    const { earlier } = cases[0].samples.find(({ reason }) =>
      reason.includes("still calling tools after 3 steps"),
    );
    const steps = earlier.map(({ toolCalls, usage }) => [
      toolCalls[0].result,
      usage.inputTokens > earlier[0].usage.inputTokens,
    ]);
    expect([verdicts.transport, ...steps]).toEqual([0, ["clear", false], ["clear", true]]);
  });

  test("with its default slots, whose requests share one cache, no sample is lost", async () => {
    const cases = numbered(10, (number) => ({ expected: "a", question: `${number} ${"word ".repeat(440)}` }));
    const folder = suiteOn(
      { provider: "openai-compatible", baseUrl: await llama("-c", "4096"), params: coin(50) },
      { samples: 3 },
      { "cases.jsonl": cases },
    );
    expect((await folder.json("run")).verdicts).toMatchObject({ ok: 30, transport: 0 });
  }, 300_000);
});
