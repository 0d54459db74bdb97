import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "@jest/globals";
import { chat, modelServer, serve } from "../../../../../test/support/servers.ts";
import { project } from "../../../../../test/support/project.ts";
import { approved, samplesOf, seededRandom, suiteOf } from "../../../../../test/support/suites.ts";
import { check, headlineOf, openStore, run } from "../../index.ts";
import { readFailure } from "./failures.ts";

const RATE_LIMIT = {
  error: { message: "Rate limit reached", type: "requests", code: "rate_limit_exceeded" },
};
const suiteOn = (server, target = {}, settings = {}) =>
  suiteOf(undefined, {
    size: 1,
    samples: 1,
    prompt: { user: { text: "{{question}}" } },
    target: { ...server.target, ...target },
    ...settings,
  });

describe("rate limits", () => {
  test.each([
    [{ "retry-after": "2" }, {}, 2000],
    [{ "retry-after-ms": "0", "retry-after": "1" }, {}, 1000],
    [{ "retry-after-ms": "250.5" }, {}, 250.5],
    [
      {},
      { error: { details: [{ "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: "34.4s" }] } },
      34_400,
    ],
    [{ "retry-after": new Date(Date.now() + 3_600_000).toUTCString() }, {}, expect.closeTo(3_600_000, -6)],
  ])("the delay in %j %j is read", (headers, body, afterMs) => {
    expect(readFailure({ status: 429, headers, text: "" }, body).retry).toEqual({
      afterMs,
      isRateLimit: true,
    });
  });

  test("the delay is obeyed, and the failed attempt is stored", async () => {
    const server = await modelServer(() =>
      server.requests.length === 1
        ? { status: 429, headers: { "retry-after": "1" }, body: RATE_LIMIT }
        : "yes",
    );
    const finished = await run(suiteOn(server));
    expect(server.requests[1].at - server.requests[0].at).toBeGreaterThanOrEqual(1000);
    expect(finished.calls).toBe(2);
    expect(await samplesOf(finished)).toMatchObject([
      { verdict: "ok", reply: { retried: [{ error: "HTTP 429: Rate limit reached" }] } },
    ]);
  });

  test("with no retries, there are none", async () => {
    const server = await modelServer(() => ({ status: 429, body: RATE_LIMIT }));
    const samples = await samplesOf(await run(suiteOn(server, { retries: 0 })));
    expect(samples.map(({ verdict, reply }) => [verdict, reply.retried])).toEqual([
      ["transport", undefined],
      ["transport", undefined],
    ]);
  });

  test("concurrency finds a server's limit, and loses no sample", async () => {
    let active = 0;
    const server = await modelServer(async () => {
      if (active >= 12) return { status: 429, headers: { "retry-after-ms": "50" }, body: RATE_LIMIT };
      active++;
      await sleep(20);
      active--;
      return "yes";
    });
    const { verdicts, calls } = await run(suiteOn(server, {}, { size: 100, samples: 5 }));
    expect(verdicts).toMatchObject({ ok: 500, transport: 0 });
    expect(calls).toBeLessThan(600);
  });

  test("time spent queued behind our own requests is no timeout", async () => {
    let queue = Promise.resolve();
    const server = await modelServer(() => (queue = queue.then(() => sleep(100, "yes"))));
    expect(await run(suiteOn(server, { timeout: 1.5, retries: 0 }, { size: 50 }))).toMatchObject({
      calls: 50,
      verdicts: { ok: 50 },
    });
  });
});

describe("failures", () => {
  test.each([
    [
      401,
      { error: { message: "Incorrect API key provided: sk-ab****wxyz", code: "invalid_api_key" } },
      /Incorrect API key provided: \[redacted\]/,
    ],
    [
      429,
      { error: { message: "You exceeded your current quota", type: "insufficient_quota" } },
      /current quota/,
    ],
    [
      429,
      {
        error: {
          message: "Daily quota",
          details: [{ violations: [{ quotaId: "GenerateRequestsPerDayPerProject" }] }],
        },
      },
      /Daily quota/,
    ],
    [404, { error: { message: "The model does not exist" } }, /does not exist/],
  ])("%i %j stops the run at once", async (status, body, message) => {
    const server = await modelServer(() => ({ status, body }));
    await expect(run(suiteOn(server, {}, { size: 100 }))).rejects.toThrow(message);
    expect(server.requests.length).toBeLessThanOrEqual(8);
  });

  test("a dead endpoint is an outage, and is not tried for every case", async () => {
    const server = await modelServer(() => "yes");
    const suite = suiteOn(server, {}, { size: 1000 });
    const baseline = await approved(suite);
    server.close();
    const result = await check(suite, baseline);
    expect(headlineOf(result)).toMatch(
      /because of an outage: .*is not answering: .*ECONNREFUSED.*not a regression/,
    );
    expect(result.run.verdicts.transport).toBeLessThan(200);
  });

  test("with 30% of requests failing in every way, each sample is accounted for and none is wrong", async () => {
    const random = seededRandom(7);
    const half = (response) =>
      response.writeHead(200, { "content-length": "500" }).write('{"choices":[{"message":{"content":"no"}');
    const faults = [
      (response) => void response.destroy(),
      () => ({ status: 503, body: { error: "overloaded" } }),
      () => ({ status: 429, headers: { "retry-after-ms": "5" }, body: RATE_LIMIT }),
      () => undefined,
      (response) => void half(response),
      (response) => void (half(response), setTimeout(() => response.destroy(), 5)),
      () => ({ status: 502, body: "<html><h1>Bad gateway</h1></html>" }),
      () => ({ status: 200, body: "<html>Please sign in</html>" }),
      () => ({ status: 200, body: { choices: null } }),
    ];
    const server = await modelServer((_number, _system, _request, response) =>
      random() < 0.3 ? faults[Math.floor(random() * faults.length)](response) : "yes",
    );
    const { verdicts, calls, status } = await run(
      suiteOn(server, { timeout: 0.5 }, { size: 40, samples: 5 }),
    );
    expect([status, verdicts.ok + verdicts.transport, calls]).toEqual([
      "complete",
      200,
      server.requests.length,
    ]);
    expect(verdicts.ok).toBeGreaterThan(185);
  });

  test("a reply past the size limit is refused, and not asked for again", async () => {
    const server = await modelServer(() => "x".repeat(17 * 2 ** 20));
    const [{ reason, reply }] = await samplesOf(await run(suiteOn(server)));
    expect([reason, reply.retried]).toEqual(["the reply is over the limit of 16 MiB", undefined]);
  });
});

describe("a cost limit", () => {
  test("stops under the limit, and keeps what was paid for", async () => {
    const server = await modelServer(() => chat("yes", { usage: { cost: 0.01 } }));
    const finished = await run(suiteOn(server, { price: { input: 500, output: 0 } }, { size: 100 }), {
      maxCost: 0.255,
    });
    expect(finished).toMatchObject({ status: "over-budget", verdicts: { ok: 25 }, usage: { costUsd: 0.25 } });
    expect(server.requests).toHaveLength(25);
  });

  test("never turns into a pass", async () => {
    const server = await modelServer(() => "yes");
    const suite = suiteOn(server, { price: { input: 500, output: 0 } }, { size: 100, samples: 3 });
    expect(headlineOf(await check(suite, await approved(suite), { maxCost: 0.99 }))).toMatch(
      "could not be judged: it stopped at $0.99",
    );
  });

  test("is refused up front for a model with no price", async () => {
    const server = await modelServer(() => "yes");
    await expect(run(suiteOn(server), { maxCost: 1 })).rejects.toThrow("no price is known for `test-model`");
    expect(server.requests).toEqual([]);
  });
});

describe("what stops a run", () => {
  const DOWN = { status: 503, headers: { "retry-after": "3600" }, body: "down" };

  test("the same 400 for every case, but not a context that is too long", async () => {
    const rejecting = (message) => modelServer(() => ({ status: 400, body: { message } }));
    const server = await rejecting("The provided model identifier is invalid.");
    await expect(run(suiteOn(server, {}, { size: 200 }))).rejects.toThrow("model identifier is invalid");
    expect(server.requests.length).toBeLessThan(50);
    expect((await run(suiteOn(await rejecting("prompt is too long"), {}, { size: 10 }))).status).toBe(
      "complete",
    );
  });

  test("a dead judge, before the target is paid for every case", async () => {
    let reply = DOWN;
    const judge = await serve(() => reply);
    const judges = { j: { target: { provider: "openai-compatible", model: "m", baseUrl: judge.url } } };
    const checks = [{ type: "rubric", judge: "j", rubric: { text: "Polite?" } }];
    let calls = 0;
    const suite = suiteOf(() => `reply ${calls++}`, { size: 200, samples: 1, judges, checks });
    const store = openStore({ ...suite, directory: project().directory });
    const finished = await run(suite, { store });
    expect(finished).toMatchObject({ status: "outage", why: expect.stringMatching("the judge at") });
    expect(finished.calls).toBeLessThan(50);
    reply = chat("1");
    expect([(await run(suite, { store, resume: true })).verdicts.ok, calls]).toEqual([200, 200]);
  });

  test("an outage, whose lost samples a resumed run draws again", async () => {
    let isDown = true;
    const server = await modelServer(() => (isDown && server.requests.length > 10 ? DOWN : "yes"));
    const suite = suiteOn(server, {}, { size: 30 });
    const store = openStore({ ...suite, directory: project().directory });
    expect((await run(suite, { store })).status).toBe("outage");
    isDown = false;
    expect((await run(suite, { store, resume: true })).verdicts).toMatchObject({ ok: 30, transport: 0 });
  });

  test("an outage in the fresh batch, which confirms no crossed floor", async () => {
    const server = await modelServer((number) =>
      server.requests.length > 100 ? DOWN : number === 0 ? "no" : "yes",
    );
    const suite = suiteOn(server, {}, { size: 100, gates: [{ metric: "passRate", floor: 1 }] });
    expect(headlineOf(await check(suite))).toMatch("because of an outage");
  });
});
