import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { check } from "../../packages/core/src/index.ts";
import { project } from "../support/project.ts";
import { chat, serve } from "../support/servers.ts";
import { approved, inEmptyFolder, numbered, seededRandom } from "../support/suites.ts";
import { runsOf } from "../support/thorough.ts";

const GOOD = '{"queue":"billing"}';
const isGood = (output) => (output === "{}" ? null.crash : output === GOOD);
const CHECKS = {
  equals: { type: "equals", value: { queue: "billing" } },
  contains: { type: "contains", value: "billing" },
  regex: { type: "regex", value: "billing" },
  field: { type: "equals", on: "json.queue", value: "billing" },
  schema: {
    type: "json-schema",
    schema: { required: ["queue"], properties: { queue: { const: "billing" } } },
  },
  similarity: { type: "similarity", value: GOOD, threshold: 0.9 },
  custom: { type: "custom", function: ({ output }) => isGood(output) },
  rubric: { type: "rubric", judge: "j", rubric: { text: "Billing?" } },
};
const SPOILS = {
  wrong: { output: '{"queue":"sales"}' },
  empty: { output: "" },
  refused: { output: "I cannot help with that." },
  filtered: { output: GOOD, finishReason: "content_filter" },
  "cut off": { output: GOOD, finishReason: "length" },
  malformed: { output: '{"queue":' },
  throwing: undefined,
  "crashing a check": { output: "{}" },
};
/** Each is applied to the first half of the family, along with the spoiling. */
const EDITS = {
  none: () => ({}),
  notes: () => ({ notes: "seen" }),
  question: (number) => ({ question: `case ${number}!` }),
};

/** One server for each kind of target, so that a baseline's address holds in later scenes. */
const servers = {};
async function serverFor(kind, handle) {
  servers[kind] ??= await serve((request) => servers[kind].handle(request));
  servers[kind].requests.length = 0;
  return Object.assign(servers[kind], { handle });
}

/** Each kind of target, over a function from a case's number to a reply, or to undefined for an error. */
const TARGETS = {
  function:
    (reply) =>
    ({ id }) =>
      reply(Number(id.slice(1))) ?? Promise.reject(new Error("bug")),
  async provider(reply) {
    const server = await serverFor("provider", ({ body }) => {
      const given = reply(Number(/\d+/.exec(body.messages[0].content)[0]));
      return given
        ? chat(given.output, { finish: given.finishReason })
        : { status: 400, body: { message: "prompt is too long" } };
    });
    return { provider: "openai-compatible", model: "m", baseUrl: server.url };
  },
  async http(reply) {
    const server = await serverFor("http", ({ body }) => {
      const given = reply(Number(body.id.slice(1)));
      return given ? { body: given } : { status: 500, headers: { "retry-after-ms": "0" }, body: "bug" };
    });
    return { http: { url: server.url } };
  },
  replay(reply) {
    const rows = numbered(SIZE).flatMap(({ id }, number) =>
      Array.from({ length: 15 }, () => ({ id, ...(reply(number) ?? { output: "", finishReason: "error" }) })),
    );
    return { replay: project({ "r.jsonl": rows }).path("r.jsonl") };
  },
};

const [SIZE, FAMILY] = [40, 10];
const oneOf = (table) => fc.constantFrom(...Object.keys(table));

async function suiteFor({ target, checks, edit = "none" }, reply) {
  return inEmptyFolder({
    name: "demo",
    prompt: { user: { text: "{{question}}" } },
    cases: numbered(SIZE, (number) => ({
      family: number < FAMILY ? "vip" : "rest",
      ...(number < FAMILY / 2 && EDITS[edit](number)),
    })),
    target: await TARGETS[target](reply),
    checks,
    judges: { j: { target: ({ vars }) => String(Number(isGood(vars.output))) } },
  });
}

const SPREADS = {
  "15% of samples": (_, random) => random() < 0.15,
  "half the cases of a family": (number) => number < FAMILY / 2,
  "half the samples of a family": (number, random) => number < FAMILY && random() < 0.5,
};
const spoiled = ({ spoil, spread, seed }) => {
  const random = seededRandom(seed);
  return (number) => (SPREADS[spread](number, random) ? SPOILS[spoil] : { output: GOOD });
};
const healthy = () => ({ output: GOOD });

/** Most scenes start from a baseline that an earlier one has made already. */
const baselines = new Map();
async function baselineFor(target, checks) {
  const key = JSON.stringify([target, checks], (_, value) =>
    typeof value === "function" ? String(value) : value,
  );
  if (!baselines.has(key)) baselines.set(key, await approved(await suiteFor({ target, checks }, healthy)));
  return baselines.get(key);
}

test("a feature that is spoiled in any way never passes", async () => {
  const scene = fc.record({
    target: oneOf(TARGETS),
    check: oneOf(CHECKS),
    spoil: oneOf(SPOILS),
    spread: oneOf(SPREADS),
    edit: oneOf(EDITS),
    seed: fc.nat(),
  });
  await fc.assert(
    fc.asyncProperty(scene, async (one) => {
      const checks = [CHECKS[one.check]];
      const baseline = await baselineFor(one.target, checks);
      expect((await check(await suiteFor({ ...one, checks }, spoiled(one)), baseline)).outcome).not.toBe(
        "pass",
      );
    }),
    { seed: Number(process.env.SEED ?? 11), numRuns: runsOf(120), endOnFailure: true },
  );
}, 900_000);

const GREENEST_FIRST = ["pass", "inconclusive", "fail"];

test("adding a check never makes an outcome greener", async () => {
  const added = {
    ...CHECKS,
    "passes all": { type: "length", max: 999 },
    "fails all": { type: "length", min: 999 },
    "fails the spoiled cases": { type: "custom", function: ({ id }) => Number(id.slice(1)) >= FAMILY },
    "crashes on all": { type: "custom", function: () => null.crash },
    "is never well-formed": { type: "json-schema", schema: { type: "array" } },
    "fails at random": { type: "custom", function: () => coin() < 0.5 },
  };
  let coin;
  const scene = fc.record({
    check: oneOf(CHECKS),
    extra: oneOf(added),
    spoil: oneOf(SPOILS),
    spread: oneOf(SPREADS),
    isApproved: fc.boolean(),
    seed: fc.nat(),
  });
  await fc.assert(
    fc.asyncProperty(scene, async (one) => {
      coin = seededRandom(one.seed + 1);
      const [few, more] = [[CHECKS[one.check]], [CHECKS[one.check], { ...added[one.extra], id: "added" }]];
      const outcomeOf = async (approvedChecks, checks) => {
        const baseline = await baselineFor("function", approvedChecks);
        return (await check(await suiteFor({ target: "function", checks }, spoiled(one)), baseline)).outcome;
      };
      const without = await outcomeOf(few, few);
      const withIt = await outcomeOf(one.isApproved && !/crashes|never/.test(one.extra) ? more : few, more);
      // Where the whole baseline is malformed, no rise in unusable replies can show, and coverage is what stays red.
      const least = one.extra === "is never well-formed" ? "inconclusive" : without;
      expect(GREENEST_FIRST.indexOf(withIt)).toBeGreaterThanOrEqual(GREENEST_FIRST.indexOf(least));
    }),
    { seed: Number(process.env.SEED ?? 12), numRuns: runsOf(120), endOnFailure: true },
  );
}, 900_000);
