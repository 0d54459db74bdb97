import { gzipSync } from "node:zlib";
import { describe, expect, test } from "@jest/globals";
import { check, headlineOf } from "../../packages/core/src/index.ts";
import { approvedApp, approvedModel } from "../support/apps.ts";
import { project } from "../support/project.ts";
import { serve } from "../support/servers.ts";
import { approved, numbered, seededRandom, suiteFile, suiteOf } from "../support/suites.ts";

describe("an app's errors", () => {
  test.each([
    ['throw new TypeError("no index at 503")', "no index at 503"],
    ["process.exit(1)", "exit code 1"],
    ['return { output: "yes", error: "cache miss" }', "cache miss"],
  ])("that newly does `%s` on 15%% of calls is not green, and its error is named", async (spoil, error) => {
    const { code, headline } = await (await approvedApp(spoil)).json("check");
    expect([code, headline]).toEqual([
      2,
      expect.stringMatching(new RegExp(`calls with an error 0% → .*${error}`)),
    ]);
  });

  test.each([
    'throw Object.assign(new Error("slow down"), { status: 429 })',
    'throw new Error("503 Service Unavailable")',
    'throw new Error("upstream failed", { cause: { statusCode: 529 } })',
  ])("that passes on its provider's busy signal stays green: %s", async (spoil) => {
    expect((await (await approvedApp(spoil, { size: 100 })).json("check")).outcome).toBe("pass");
  });

  test.each([
    [{ status: 500, body: { detail: "KeyError: plan" } }, "inconclusive"],
    [{ status: 500, body: { detail: "Error code: 429 from the model" } }, "pass"],
    [{ status: 503, body: "busy" }, "pass"],
  ])("behind HTTP, retries do not hide them: %j is %s", async (fault, outcome) => {
    const random = seededRandom(1);
    let share = 0;
    const server = await serve(() =>
      random() < share ? { ...fault, headers: { "retry-after-ms": "1" } } : { body: "yes" },
    );
    const folder = project(suiteFile({ http: { url: server.url } }, { size: 40 }));
    await folder.approve();
    share = 0.15;
    const { stdout } = await folder.cli("check");
    expect(stdout).toMatch(
      outcome === "pass" ? "is still good" : /could not be judged: calls with an error.*KeyError: plan/,
    );
  });

  test("a provider's 500 that a retry gets past is harmless", async () => {
    const { folder, model, random } = await approvedModel({ size: 40 });
    model.answer = () =>
      random() < 0.15 ? { status: 500, headers: { "retry-after-ms": "1" }, body: "oops" } : "yes";
    expect((await folder.json("check")).outcome).toBe("pass");
  });
});

describe("a check that crashes on bad replies", () => {
  const files = { "score.mjs": 'export default ({ output }) => output === "yes" || null.x;' };
  const scorer = { type: "custom", module: "score.mjs" };

  test("does not hide the check that failed them", async () => {
    const folder = await approvedApp('return "no"', { checks: [{ type: "equals" }, scorer] }, files);
    expect((await folder.json("check")).outcome).toBe("fail");
  });

  test("is not green by itself either", async () => {
    const folder = await approvedApp('return "no"', { checks: [scorer] }, files);
    expect((await folder.json("check")).headline).toMatch(/unjudged replies 0% → .*it crashed/);
  });
});

test("half the replies of a family of 10 among 400 are cut off, or filtered", async () => {
  const cases = numbered(400, (number) => ({ family: number < 10 ? "vip" : "rest" }));
  const baseline = await approved(suiteOf(() => "yes", { cases }));
  for (const finishReason of ["length", "content_filter"]) {
    const random = seededRandom(1);
    const answer = (number) => (number < 10 && random() < 0.5 ? { output: "ye", finishReason } : "yes");
    const comparison = await check(suiteOf(answer, { cases }), baseline);
    expect([finishReason, comparison.outcome, headlineOf(comparison)]).toEqual([
      finishReason,
      "fail",
      expect.stringMatching("unusable replies in `vip`"),
    ]);
  }
});

describe("an HTTP target with no `output` path", () => {
  async function outcomeAfter(reply) {
    let respond = () => ({ body: "Your order has left." });
    const server = await serve((_, response) => respond(response));
    const folder = project(
      suiteFile(
        { http: { url: server.url } },
        { size: 8, checks: [{ type: "contains", value: "refund", not: true }] },
      ),
    );
    await folder.approve();
    respond = reply;
    return (await folder.json("check")).outcome;
  }

  test.each([
    [{ error: { message: "timeout" } }],
    [{ detail: "Not authenticated" }],
    [{ success: false, data: null }],
    ["<!DOCTYPE html><title>Sign in</title>"],
    [gzipSync("A refund").toString()],
  ])("does not grade %j", async (body) => {
    expect(await outcomeAfter(() => ({ body }))).toBe("inconclusive");
  });

  test("reads a compressed reply, and JSON that is no error", async () => {
    expect(
      await outcomeAfter(
        (response) => void response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync("A refund")),
      ),
    ).toBe("fail");
    expect(await outcomeAfter(() => ({ body: { queue: "billing", status: "ok" } }))).toBe("pass");
  });
});
