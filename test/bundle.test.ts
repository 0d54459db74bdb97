/** The parts that the bundle loads only when they are used. Tests of the source would not see them break. */
import { execFileSync } from "node:child_process";
import { connect } from "node:net";
import { describe, expect, test } from "@jest/globals";
import { CLI, installed, project, start } from "./support/project.ts";
import { repository } from "./support/runner.ts";
import { chat, serve } from "./support/servers.ts";
import { suiteFile } from "./support/suites.ts";

const projectOn = (target, settings = {}) =>
  project(
    suiteFile(
      { provider: "openai-compatible", model: "m", retries: 0, ...target },
      { size: 1, samples: 1, ...settings },
    ),
  );

(installed("openssl") ? describe : describe.skip)("HTTPS", () => {
  async function secureServer() {
    const keys = project();
    const request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test";
    const names = "subjectAltName=IP:127.0.0.1,DNS:model.test";
    execFileSync("openssl", [...request.split(" "), "-addext", names], {
      cwd: keys.directory,
      stdio: "pipe",
    });
    const server = await serve(() => chat("yes"), { key: keys.read("key"), cert: keys.read("cert") });
    return { server, trust: { NODE_EXTRA_CA_CERTS: keys.path("cert") } };
  }

  test("reaches a server that it trusts, and no other", async () => {
    const { server, trust } = await secureServer();
    const folder = projectOn({ baseUrl: server.url });
    expect((await folder.json("run")).losses[0].reason).toMatch("self-signed certificate");
    Object.assign(folder.env, trust);
    expect((await folder.json("run")).verdicts.ok).toBe(1);
  });

  test("reaches GitHub from the Action", async () => {
    const { server, trust } = await secureServer();
    const { act } = await repository({ ...suiteFile({ module: "app.mjs" }), "app.mjs": "" });
    const env = { ...trust, GITHUB_API_URL: server.url };
    await act("merge_group", "refs/heads/main", { payload: { merge_group: { base_sha: "abc" } }, env });
    expect(server.requests[0].url).toMatch("/repos/o/r/contents/");
  });

  test("goes through HTTPS_PROXY", async () => {
    const { server, trust } = await secureServer();
    const proxy = await serve(() => {});
    proxy.http.on("connect", (_, socket) => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      const tunnel = connect(Number(new URL(server.url).port), "127.0.0.1");
      for (const end of [socket, tunnel]) end.on("error", () => {});
      socket.pipe(tunnel).pipe(socket);
    });
    const folder = projectOn({ baseUrl: "https://model.test/v1" });
    Object.assign(folder.env, trust, { HTTPS_PROXY: proxy.url });
    expect((await folder.json("run")).verdicts.ok).toBe(1);
  });
});

test.each([
  ["HTTP_PROXY", (proxy) => ({ HTTP_PROXY: proxy.href }), "proxy"],
  ["http_proxy with no scheme", (proxy) => ({ http_proxy: proxy.host }), "proxy"],
  ["ALL_PROXY", (proxy) => ({ ALL_PROXY: proxy.href, NO_PROXY: "other.test" }), "proxy"],
  ["NO_PROXY", (proxy) => ({ HTTP_PROXY: proxy.href, NO_PROXY: "a.test, 0.0.0.0" }), "model"],
  ["no_proxy with spaces", (proxy) => ({ HTTP_PROXY: proxy.href, no_proxy: "a.test 0.0.0.0" }), "model"],
])("%s", async (_, variables, reached) => {
  const servers = { proxy: await serve(() => chat("yes")), model: await serve(() => chat("yes")) };
  // This address leads to the same machine, but is not one of the names that never go through a proxy.
  const baseUrl = `${servers.model.url.replace("127.0.0.1", "0.0.0.0")}/v1`;
  const folder = projectOn({ baseUrl });
  Object.assign(folder.env, variables(new URL(servers.proxy.url)));
  await folder.json("run");
  expect(servers[reached].requests).toMatchObject([
    { url: `${reached === "proxy" ? baseUrl : "/v1"}/chat/completions` },
  ]);
});

test("a proxy that never answers does not keep the command from ending", async () => {
  const proxy = await serve(() => {});
  proxy.http.on("connect", (_, socket) =>
    socket
      .on("error", () => {})
      .on("end", () => socket.destroy())
      .resume(),
  );
  const folder = projectOn({ baseUrl: "https://model.test/v1", timeout: 0.2 });
  folder.env.HTTPS_PROXY = proxy.url;
  const { stdout } = await start(process.execPath, [CLI, "run"], { cwd: folder.directory, env: folder.env });
  expect(stdout).toMatch("no complete reply within 0.2 s");
});

test("AWS signatures, the price list and JSON Schema", async () => {
  const message = { role: "assistant", content: [{ text: "{}" }] };
  const usage = { inputTokens: 1000, outputTokens: 10 };
  const server = await serve(() => ({ body: { output: { message }, stopReason: "end_turn", usage } }));
  const folder = projectOn(
    { provider: "bedrock", model: "amazon.nova-micro-v1:0", baseUrl: server.url },
    { checks: [{ type: "json-schema", schema: { type: "object" } }] },
  );
  Object.assign(folder.env, { AWS_ACCESS_KEY_ID: "id", AWS_SECRET_ACCESS_KEY: "secret" });
  const { verdicts, usage: spent } = await folder.json("run");
  expect([verdicts.ok, spent.costUsd > 0]).toEqual([1, true]);
  expect(server.requests[0].headers.authorization).toMatch("AWS4-HMAC-SHA256");
});

test("the heap's settings for a large suite", async () => {
  const folder = projectOn({ baseUrl: "http://127.0.0.1:1" }, { size: 3000 });
  expect(await folder.json("validate")).toMatchObject({ code: 0, cases: 3000 });
});
