import { describe, expect, test } from "@jest/globals";
import { approvedModel } from "../../../test/support/apps.ts";
import { project } from "../../../test/support/project.ts";
import { chat, modelServer } from "../../../test/support/servers.ts";
import { numbered, suiteFile } from "../../../test/support/suites.ts";

async function harmed(settings) {
  const cases = numbered(20, (number) => ({ family: number < 10 ? "Low" : "high" }));
  const { folder, model } = await approvedModel(settings, { "cases.jsonl": cases });
  model.answer = (number, system) => (system.includes("quickly") && number < 3 ? "no" : "yes");
  return { folder: folder.edit("system.md", "carefully", "quickly"), model };
}

describe("the quick loop", () => {
  test("it draws only the chosen cases, and shows their replies beside the baseline's", async () => {
    const { folder, model } = await harmed();
    expect((await folder.cli("run")).stdout).toMatch("Failing: `c0`, `c1`, `c2`");
    model.requests.length = 0;
    expect((await folder.cli("run", "--failing", "--samples", "2")).stdout).toMatch(
      /`c0`[^]*case 0[^]*Baseline: 15\/15.*Now: 0\/2[^]*expected to equal yes[^]*yes.*no/,
    );
    expect(model.requests).toHaveLength(6);
    const idsOf = async (...words) =>
      (await folder.json("run", "--samples", "1", ...words)).cases.map(({ id }) => id);
    expect(await idsOf("--case", "c1[89],c2", "--case", "c3")).toEqual(["c2", "c3", "c18", "c19"]);
    expect(await idsOf("--family", "low", "--case", "c1*")).toEqual(["c1"]);
    expect((await folder.cli("run", "--case", "nothing")).stderr).toMatch("No case matches");
  });

  test("a try enters no history, baseline or default of compare", async () => {
    const { folder } = await harmed();
    const { run } = await folder.json("check");
    const { points } = await folder.json("history");
    const { id } = await folder.json("run", "--case", "*");
    expect([(await folder.json("history")).points, (await folder.json("compare")).run.id]).toEqual([
      points,
      run.id,
    ]);
    for (const words of [
      ["promote", id],
      ["check", "--from", id],
    ])
      expect((await folder.cli(...words)).stderr).toMatch("is partial");
  });

  test("show finds a case by its text, and falls back on the baseline", async () => {
    const { folder } = await harmed();
    folder.git("init");
    folder.commit();
    folder.git("clean", "-fdX");
    await folder.json("run", "--case", "c0");
    expect(await folder.json("show", "CASE 17")).toMatchObject({
      id: "c17",
      run: null,
      samples: { length: 15 },
    });
    expect((await folder.cli("show", "case 1")).stderr).toMatch("11 cases match");
  });

  test("a suite that is too small is told so, and calibrate pays nothing", async () => {
    const model = await modelServer(() => "yes");
    const folder = project(suiteFile(model.target, { size: 5 }));
    const both = /Add cases, or set `coverage: { minCases: 5 }`/;
    expect([
      (await folder.cli("validate")).stdout,
      (await folder.cli("calibrate")).stderr,
      model.requests,
    ]).toEqual([expect.stringMatching(both), expect.stringMatching(both), []]);
    expect(await folder.cli("validate")).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^! demo is valid, but has too few cases for a baseline/),
    });
  });
});

describe("a race", () => {
  const COSTS = { "test-model": 0.01, cheap: 0.002, cheaper: 0.001, cheapest: 0.0005, terse: 0.0001 };
  function answer(number, system, { body }) {
    if (body.model === "gone") return { status: 404, body: { error: { message: "no such model" } } };
    const isWrong = (number === 0 && !system.includes("Think")) || (body.model === "cheapest" && number < 12);
    const reply = number < 6 && system.includes("Think") ? "yes" : isWrong || number < 4 ? "no" : "yes";
    return chat(reply, {
      finish: body.model === "terse" && number % 5 === 0 ? "length" : "stop",
      usage: { cost: COSTS[body.model] },
    });
  }

  test("names the cheapest that is still good, drops losers early, and leaves the baseline's configuration alone", async () => {
    const { folder, model } = await approvedModel({ size: 40 }, {}, answer);
    folder.edit(
      "stillgood.yaml",
      '"cases"',
      '"variants": { "thinking": { "prompt": { "system": { "text": "Think." } } } }, "cases"',
    );
    expect(await folder.json("check")).toMatchObject({ outcome: "pass", changes: [], promptDiffs: [] });
    model.requests.length = 0;
    const { variants, cheapest, calls } = await folder.json(
      "try",
      "thinking",
      "--model",
      "cheap",
      "cheaper",
      "cheapest",
      "terse",
      "gone",
    );
    expect(variants).toMatchObject([
      { name: "thinking", verdict: "better", passRate: 1, cases: { better: ["c0", "c1", "c2", "c3"] } },
      { name: "cheap", verdict: "as-good", costUsd: 0.002 },
      { name: "cheaper", verdict: "as-good", isConfirmed: true },
      { name: "cheapest", verdict: "worse", calls: 40 },
      { name: "terse", verdict: "worse" },
      { name: "gone", verdict: "unclear", problem: expect.stringMatching("no such model") },
    ]);
    expect([cheapest, calls]).toEqual([
      "cheaper",
      model.requests.filter(({ body }) => body.model !== "gone").length,
    ]);
  });

  test("with no baseline it is against the suite as it stands, and a family that fails is not as good", async () => {
    const model = await modelServer((number, _, { body }) =>
      body.model === "other" && number < 2 ? "no" : "yes",
    );
    const folder = project({
      ...suiteFile(model.target),
      "cases.jsonl": numbered(100, (number) => ({ family: number < 4 ? "vip" : "rest" })),
    });
    expect((await folder.cli("try", "--model", "other")).stdout).toMatch(
      /the suite as it stands[^]*`other` +✗ worse[^]*pass rate in `vip`/,
    );
  });

  test("a variant on another provider inherits neither the address nor the key", async () => {
    const [own, other] = [await modelServer(() => "yes"), await modelServer(() => "yes")];
    const variants = { other: { target: other.target } };
    const folder = project(
      suiteFile(
        { ...own.target, provider: "openai", apiKeyEnv: "KEY", headers: { "x-team": "a" } },
        { variants },
      ),
    );
    folder.env.KEY = "the-first-key";
    await folder.json("try");
    expect(Object.keys(other.requests[0].headers)).toEqual(expect.not.arrayContaining(["authorization"]));
  });
});

describe("several suites, and other CI", () => {
  test("--suite repeats and takes globs, and the worst outcome decides", async () => {
    const { folder } = await harmed();
    folder.write({
      "more/b.yaml": folder
        .read("stillgood.yaml")
        .replace("system.md", "../system.md")
        .replace("cases.jsonl", "../cases.jsonl"),
    });
    const { code, outcome, suites } = await folder.json(
      "check",
      "--suite",
      "stillgood.yaml",
      "--suite",
      "more/*.yaml",
      "--junit",
      "j.xml",
    );
    expect([
      code,
      outcome,
      suites.map((one) => one.outcome),
      folder.read("j.xml").match(/<testsuite /g).length,
    ]).toEqual([1, "fail", ["fail", "no-baseline"], 2]);
    folder.write({ "more/a.yaml": "name: broken" });
    expect(await folder.json("validate", "--suite", "more/*.yaml")).toMatchObject({
      code: 3,
      suites: [{ outcome: "error" }, { cases: 20 }],
    });
  });

  test("--since skips what cannot affect the suite, and guards the base's baseline", async () => {
    const { folder, model } = await harmed({ watch: [] });
    folder.edit("system.md", "quickly", "carefully").git("init");
    folder.commit();
    folder.git("checkout", "-b", "change");
    folder.write({ "README.md": "Hello" }).commit();
    model.requests.length = 0;
    await folder.cli("check", "--since", "main", "--junit", ".git/junit.xml");
    expect(folder.read(".git/junit.xml")).toMatch('<testsuites tests="0"');
    expect([await folder.json("check", "--since", "main"), model.requests]).toMatchObject([
      { code: 0, outcome: "skipped" },
      [],
    ]);

    folder.edit("system.md", "carefully", "quickly").git("rm", "-r", ".stillgood/baselines");
    expect(await folder.cli("check", "--since", "main")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching("deletes the baseline"),
    });
    folder.git("checkout", "main", "--", ".stillgood");
    await folder.json("accept", "--note", "faster");
    expect((await folder.cli("check", "--since", "main")).stdout).toMatch(
      "replaces the baseline of demo: pass rate 100% → 85%",
    );
    expect((await folder.cli("check", "--since", "elsewhere")).stderr).toMatch("Fetch it first");
  });
});
