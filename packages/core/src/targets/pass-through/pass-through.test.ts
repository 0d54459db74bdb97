import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, test } from "@jest/globals";
import { ENV, installed, project } from "../../../../../test/support/project.ts";
import { chat, serve } from "../../../../../test/support/servers.ts";
import { inEmptyFolder, numbered, samplesOf } from "../../../../../test/support/suites.ts";
import { defineSuite, run } from "../../index.ts";
import { openCode } from "../code/open-code.ts";
import { lanesFor } from "./addresses.ts";

let stop = new AbortController();
afterEach(() => {
  stop.abort();
  stop = new AbortController();
});

const contextOf = (more) => ({
  env: ENV,
  childEnv: ENV,
  log: () => {},
  redactor: { redact: (line) => line },
  signal: stop.signal,
  ...more,
});
const laneTo = async (address, more) => (await lanesFor({ API: address }, contextOf(more)))();
const decoded = ({ body }) => Buffer.from(body, "base64").toString();

/** Unlike `fetch`, this sends the path and the headers as they are given. */
async function send(base, path, { method = "POST", headers = {}, body = "{}" } = {}) {
  const { hostname, port, pathname } = new URL(base);
  const outgoing = request({ hostname, port, path: pathname + path, method, headers, agent: false });
  return (await once(outgoing.end(method === "POST" ? body : undefined), "response"))[0];
}

describe("the pass-through", () => {
  test("changes nothing in a call, and keeps a copy with no credential", async () => {
    const packed = gzipSync("réponse");
    const server = await serve((_, response) => {
      response.writeHead(429, "Slow Down", { "content-encoding": "gzip", "set-cookie": ["a=1", "b=2"] });
      response.end(packed);
    });
    const lane = await laneTo("${GATEWAY}/v1", { env: { GATEWAY: server.url } });
    const headers = { Authorization: "Bearer sk-secret", "Anthropic-Beta": "x", "Content-Length": "10" };
    const call = async (base) => {
      const response = await send(base, "/chat/completions?v=a%20b", { headers, body: '{"a":"é"}' });
      const { date: _date, ...received } = response.headers;
      return [response.statusCode, response.statusMessage, received, Buffer.concat(await response.toArray())];
    };
    const { value, captured } = await lane.watch(async () => ({ value: await call(lane.env.API) }));

    expect(value).toEqual(await call(`${server.url}/v1`));
    const [passed, direct] = server.requests.map((one) => ({ ...one, at: 0 }));
    expect(passed).toEqual({ ...direct, headers: { ...direct.headers, connection: "keep-alive" } });
    expect(captured).toMatchObject([
      {
        url: `${server.url}/v1/chat/completions?v=a%20b`,
        ending: "complete",
        response: { status: 429, body: packed.toString("base64") },
      },
    ]);
    expect(captured[0].request.headers).toEqual({ "anthropic-beta": "x" });
    expect(decoded(captured[0].request)).toBe('{"a":"é"}');
  });

  test("forwards only below the named address, and only for a lane that is open", async () => {
    const server = await serve(() => chat("yes"));
    const lane = await laneTo(`${server.url}/v1`);
    const { origin, hostname } = new URL(lane.env.API);
    const statusOf = async (base, path) => (await send(base, path)).resume().statusCode;
    expect(hostname).toBe("127.0.0.1");
    for (const path of ["/../admin", "/%2e%2e/admin", "/..%2Fadmin", "0/models"])
      expect(await statusOf(lane.env.API, path)).toBe(404);
    for (const path of ["v1/models", `${"0".repeat(32)}/v1/models`])
      expect(await statusOf(origin, path)).toBe(404);
    const { captured } = await lane.watch(async () => ({
      value: await statusOf(lane.env.API, "/embeddings"),
    }));
    lane.close();
    expect(await statusOf(lane.env.API, "/models")).toBe(404);
    expect(server.requests.map(({ url }) => url)).toEqual(["/v1/embeddings"]);
    expect(captured).toEqual([]);
  });

  test.each([
    ["complete", (upstream) => upstream.end("b"), "ab"],
    ["failed", (upstream) => upstream.destroy(), "a"],
    ["abandoned", (_, response) => response.destroy(), "a"],
  ])("passes on each piece of a stream at once, until it is %s", async (ending, end, body) => {
    let upstream;
    const server = await serve((_, response) => void (upstream = response).flushHeaders());
    const lane = await laneTo(server.url);
    const { value, captured } = await lane.watch(async () => {
      const response = await send(lane.env.API, "/v1/messages");
      upstream.write("a");
      await once(response, "data");
      const closed = [upstream, response].map((side) => new Promise((done) => side.on("close", done)));
      end(upstream, response);
      await Promise.all(closed);
      return { value: response.complete };
    });
    expect([value, captured[0].ending, decoded(captured[0].response)]).toEqual([
      ending === "complete",
      ending,
      body,
    ]);
  });

  test("breaks the connection where the provider cannot be reached, and says why", async () => {
    const server = await serve(() => chat("yes"));
    server.close();
    const printed = [];
    const lane = await laneTo(server.url, { log: (line) => printed.push(line) });
    const result = await lane.watch(() =>
      send(lane.env.API, "/responses").catch(({ code }) => ({ error: code })),
    );
    expect(result).toMatchObject({
      error: "ECONNRESET",
      captured: [{ ending: "failed", response: undefined }],
    });
    expect(printed).toEqual([expect.stringMatching("ECONNREFUSED")]);
  });

  test.each([
    ["/v1/other?a", (lane) => `${lane.env.API}/other?a`],
    ["/login", (_, server) => `${server.url}/login`],
  ])("lets a redirect to %s lead where it did", async (location, wanted) => {
    const server = await serve(() => ({ status: 307, headers: { location }, body: "" }));
    const lane = await laneTo(`${server.url}/v1`);
    expect((await send(lane.env.API, "/responses")).headers.location).toBe(wanted(lane, server));
  });

  test("lets a WebSocket through", async () => {
    const server = await serve(() => chat("yes"));
    server.http.on("upgrade", (_, socket) => {
      socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n");
      socket.once("data", (said) => socket.end(`${said}!`));
    });
    const lane = await laneTo(server.url);
    const outgoing = request(`${lane.env.API}/realtime`, {
      headers: { connection: "Upgrade", upgrade: "websocket" },
    });
    const [, socket] = await once(outgoing.end(), "upgrade");
    socket.write("hello");
    expect(await text(socket)).toBe("hello!");
  });

  test.each([
    [{ command: ["app"], observe: true }, "must name each variable"],
    [{ command: ["app"], observe: { API: "api.example.test/v1" } }, "starting with http://"],
    [{ command: ["app"], observe: "API" }, "as in { OPENAI_BASE_URL"],
  ])("is not set up for %j", (target, problem) => {
    expect(() => inEmptyFolder({ name: "a", cases: numbered(1), target })).toThrow(problem);
  });
});

const APP = `
import json, os, sys, threading, time
from urllib.request import Request, urlopen

URL = os.environ["OPENAI_BASE_URL"] + "/chat/completions"

def ask(text):
    body = json.dumps({"model": "m", "messages": [{"role": "user", "content": text}]}).encode()
    with urlopen(Request(URL, body, {"Content-Type": "application/json"})) as response:
        return json.load(response)["choices"][0]["message"]["content"]

def ask_later(text):
    time.sleep(0.1)
    ask(text)

async def answer(case):
    await asyncio.gather(asyncio.to_thread(ask, case["id"]), asyncio.wrap_future(pool.submit(ask, case["id"])))
    if int(case["id"][1:]) % 2:
        pool.submit(ask_later, case["id"])
    else:
        threading.Thread(target=ask_later, args=[case["id"]], daemon=True).start()
    return "done"

if __name__ == "__main__":
    case = json.load(sys.stdin)
    print(ask(case["id"]), ask(case["id"]))
else:
    import asyncio, concurrent.futures
    pool = concurrent.futures.ThreadPoolExecutor(2)
    ask("warm up")
`;

/** It returns bare text, and hides an outage. */
const PLAIN_APP = `
import json, os, sys
from urllib.request import Request, urlopen

def answer(case):
    body = {"model": "m", "messages": [{"role": "user", "content": case["id"]}], "stream": case["id"] in ("c1", "c3")}
    request = Request(os.environ["API"] + "/chat/completions", json.dumps(body).encode(), {"Content-Type": "application/json"})
    try:
        lines = urlopen(request).read().decode().split("data: ")
    except OSError:
        return "Sorry, try later"
    [choice] = json.loads(lines[body["stream"]])["choices"]
    return choice["delta" if body["stream"] else "message"]["content"]

if __name__ == "__main__":
    print(answer(json.load(sys.stdin)))
`;

function plainOrStreamed({ body: { messages, stream } }) {
  const number = Number(messages[0].content.slice(1));
  if (number === 4) return { status: 503, body: { error: { message: "overloaded" } } };
  const { body } = chat("yes", {
    finish: number < 2 ? "stop" : "length",
    usage: { prompt_tokens: 100 + number },
  });
  if (!stream) return { body };
  const [{ message: delta, finish_reason }] = body.choices;
  const chunk = { ...body, object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason }] };
  return {
    headers: { "content-type": "text/event-stream" },
    body: `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`,
  };
}

(installed("python3") ? describe : describe.skip)("an observed program", () => {
  test.each([
    ["a Python function", { module: "app.py:answer" }, 4],
    ["a command", { command: ["python3", "app.py"] }, 16],
  ])("has each call tied to its own sample, with 16 at once: %s", async (_, code, concurrency) => {
    const [server, proxy] = [await serve(() => chat("yes")), await serve(() => chat("from the proxy"))];
    const { directory } = project({ "app.py": APP });
    const childEnv = { ...ENV, HTTP_PROXY: proxy.url };
    const observe = { OPENAI_BASE_URL: `${server.url}/v1` };
    const call = await openCode({ ...code, observe }, contextOf({ directory, childEnv, concurrency }));
    const cases = numbered(16);
    const results = await Promise.all(cases.map((item) => call(item)));
    const asked = results.map(({ captured }) =>
      captured.map((one) => JSON.parse(decoded(one.request)).messages[0].content),
    );
    // On a busy machine, the call that is left running may still begin in time to be seen.
    expect(asked).toEqual(cases.map(({ id }, at) => (asked[at].length > 2 ? [id, id, id] : [id, id])));
    expect(proxy.requests).toEqual([]);
  });

  test.each([{ module: "app.py:answer" }, { command: ["python3", "app.py"] }])(
    "gets its tokens, model and verdict from the wire: %j",
    async (code) => {
      const { url } = await serve(plainOrStreamed);
      const { directory } = project({ "app.py": PLAIN_APP });
      const input = {
        name: "demo",
        samples: 1,
        cases: numbered(5),
        target: { ...code, observe: { API: url } },
      };
      const samples = await samplesOf(
        await run(defineSuite(input, { directory }), { env: ENV, concurrency: 2 }),
      );
      const model = "test-model-2026-01-01";
      expect(numbered(5).map(({ id }) => samples.find((sample) => sample.case === id))).toMatchObject([
        ...["ok", "ok", "truncated", "truncated"].map((verdict, at) => ({
          verdict,
          reply: { model, usage: { inputTokens: 100 + at } },
        })),
        { verdict: "transport", reply: { error: expect.stringMatching("overloaded") } },
      ]);
    },
  );
});
