/** Reuse with a provider as the target, through the library. */
import { describe, expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { chat, modelServer } from "../../../../test/support/servers.ts";
import { markdownOf, numbered } from "../../../../test/support/suites.ts";
import { accept, check, compare, defineSuite, openStore } from "../index.ts";
import { isOnOwnNetwork } from "./own-network.ts";

const DAY_MS = 86_400_000;

/** Twenty cases, of which the first five read `rules.md`. The model gets a case wrong when that says "quickly". */
async function approvedSuite(settings = {}, answer) {
  const model = await modelServer((...given) => model.answer(...given));
  model.answer = answer ?? ((_, system) => (system.includes("quickly") ? "no" : "yes"));
  const folder = project({ "rules.md": "Answer carefully.", "other.md": "Answer." });
  const suiteWith = (more = {}) =>
    defineSuite(
      {
        name: "demo",
        reuse: true,
        samples: 3,
        prompt: { system: { text: "{{rules}}" }, user: { text: "{{question}}" } },
        cases: numbered(20, (number) => ({ rules: { file: number < 5 ? "rules.md" : "other.md" } })),
        ...settings,
        ...more,
        target: { ...model.target, ...settings.target, ...more.target },
      },
      folder,
    );
  const store = openStore(suiteWith());
  const { baseline } = await accept(suiteWith(), { store });
  /** A check of a change, and the cases that it called the model for. */
  async function push(more, options) {
    model.requests.length = 0;
    const result = await check(suiteWith(more), baseline, { store, reuse: true, ...options });
    const asked = new Set(
      model.requests.map(({ body }) => Number(/case (\d+)/.exec(JSON.stringify(body))[1])),
    );
    return Object.assign(result, { calls: model.requests.length, asked: [...asked].sort((a, b) => a - b) });
  }
  return { model, folder, store, baseline, suiteWith, push };
}

test("only the cases that an edit reaches are sampled, for the check, its later reports and its accept", async () => {
  const { model, folder, store, baseline, suiteWith, push } = await approvedSuite();
  expect(await push()).toMatchObject({ outcome: "pass", reused: 20, calls: 0 });
  expect(await push({}, { reuse: false })).toMatchObject({ reused: 0, asked: { length: 20 } });

  folder.write({ "rules.md": "Answer quickly." });
  const red = await push();
  expect(red).toMatchObject({ outcome: "fail", reused: 15, asked: [0, 1, 2, 3, 4], cause: { kind: "edit" } });
  expect(markdownOf(red)).toMatch(/pass rate 100% → 75%[^]*15 of 20 cases send the same requests as before/);
  const stored = await store.loadRun(red.run.id);
  const again = await compare(suiteWith(), stored, baseline, { store });
  expect(again).toMatchObject({ outcome: "fail", reused: 15, gates: red.gates });
  await expect(check(suiteWith(), baseline, { from: stored })).rejects.toThrow("would count as new ones");

  model.requests.length = 0;
  const points = (await store.loadHistory()).length;
  const accepted = await accept(suiteWith(), { store, note: "Speed matters more" });
  expect(accepted).toMatchObject({ kept: 15, baseline: { calibrated: true, gaveUp: expect.any(Array) } });
  expect(model.requests).toHaveLength(5 * 9 - red.run.calls);
  expect(accepted.baseline.samples.slice(5).map(({ runs }) => runs.map(({ verdicts }) => verdicts))).toEqual(
    Array(15).fill(Array(3).fill("ok ok ok")),
  );
  expect(await store.loadHistory()).toHaveLength(points);
  // The old check proved nothing about the new baseline.
  expect(await compare(suiteWith(), stored, accepted.baseline, { store })).toMatchObject({
    reused: 0,
    outcome: "inconclusive",
  });
  expect(await check(suiteWith(), accepted.baseline, { reuse: true })).toMatchObject({
    outcome: "pass",
    reused: 20,
  });
});

test("an equal push takes over the samples for a day, under today's rules", async () => {
  const { model, folder, push } = await approvedSuite();
  folder.write({ "rules.md": "Answer quickly." });
  const first = await push();
  const later = (days) => ({ now: () => new Date(Date.now() + days * DAY_MS) });

  // The model has recovered by luck, and the red still stands.
  model.answer = () => "yes";
  const second = await push({}, later(0.6));
  expect(second).toMatchObject({
    outcome: "fail",
    calls: 0,
    run: { calls: 0 },
    cause: { hunks: first.cause.hunks, calls: 0 },
  });
  expect(markdownOf(second)).toContain("The samples of 5 cases are those of an earlier push");
  expect(await push({ checks: [{ type: "regex", value: "yes|no" }] })).toMatchObject({
    outcome: "pass",
    calls: 0,
  });
  // Taking samples over does not make them younger.
  expect(await push({}, later(1.1))).toMatchObject({ outcome: "pass", asked: [0, 1, 2, 3, 4] });
  expect(await push({}, { full: true })).toMatchObject({ reused: 0, calls: 60 });

  folder.write({ "rules.md": "Answer well." });
  model.answer = () => chat("", { finish: "error" });
  expect(await push({ target: { retries: 0 } })).toMatchObject({
    outcome: expect.not.stringMatching("pass"),
  });
  model.answer = () => "yes";
  expect(await push()).toMatchObject({ outcome: "pass", asked: [0, 1, 2, 3, 4] });
});

test("edited checks and floors apply to unchanged cases", async () => {
  const { push } = await approvedSuite({}, (number) => (number < 4 ? "no" : "yes"));
  expect(await push({ gates: [{ metric: "passRate", floor: 0.9 }] })).toMatchObject({
    outcome: "fail",
    calls: 0,
  });
  expect(await push({ checks: [{ type: "equals", value: "never" }] })).toMatchObject({
    outcome: "inconclusive",
    calls: 0,
  });
});

test("whatever could change a reply is sampled", async () => {
  const schema = (...names) => ({
    responseSchema: { type: "object", properties: Object.fromEntries(names.map((name) => [name, {}])) },
  });
  const target = { headers: { "x-route": "${ROUTE}" }, params: schema("why", "answer") };
  process.env.ROUTE = "a";
  const { push } = await approvedSuite(
    { target, samples: 1, answer: { json: "answer" } },
    () => '{"answer":"yes"}',
  );
  expect((await push()).reused).toBe(20);
  const edits = [
    [{ target: { model: "other" } }],
    [{ target: { params: { ...target.params, temperature: 1 } } }],
    [{ target: { params: schema("answer", "why") } }],
    [{ target: { timeout: 0.0001, retries: 0 } }],
    [{}, { env: { ROUTE: "b" } }],
    [{ gates: [{ metric: "latency", tolerance: 1000 }] }],
    [{ reuse: false }],
    // The model is on loopback.
    [{ reuse: undefined }],
  ];
  for (const [more, options] of edits)
    expect([more, (await push(more, { store: undefined, blame: false, ...options })).reused]).toEqual([
      more,
      0,
    ]);
});

test("a tool's edited result reaches the cases that call it", async () => {
  const callOf = (id) => {
    const reply = chat(null, { finish: "tool_calls" });
    reply.body.choices[0].message.tool_calls = [
      { id, type: "function", function: { name: "look", arguments: "{}" } },
    ];
    return reply;
  };
  let ids = 0;
  const { push } = await approvedSuite({ toolResults: { look: "old" }, samples: 1 }, (number) =>
    number < 3 ? callOf(`call_${ids++}`) : "yes",
  );
  expect(await push()).toMatchObject({ reused: 20, calls: 0 });
  expect(await push({ toolResults: { look: "new" } })).toMatchObject({ reused: 17, asked: [0, 1, 2] });
});

describe("a model's address", () => {
  test.each([
    "127.0.0.1",
    "10.1.2.3",
    "172.20.0.1",
    "192.168.1.9",
    "[::1]",
    "[fd00::1]",
    "[::ffff:a00:1]",
    "localhost",
    "ollama",
    "llm.default.svc",
    "host.docker.internal",
  ])("%s is the team's own", async (host) => expect(await isOnOwnNetwork(host)).toBe(true));
  test.each(["203.0.113.7", "172.32.0.1", "[2001:db8::1]"])("%s is hosted", async (host) =>
    expect(await isOnOwnNetwork(host)).toBe(false),
  );
});
