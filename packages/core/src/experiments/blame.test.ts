import { readdirSync, readFileSync, statSync } from "node:fs";
import { describe, expect, test } from "@jest/globals";
import { approvedModel } from "../../../../test/support/apps.ts";
import { project } from "../../../../test/support/project.ts";
import { chat, modelServer } from "../../../../test/support/servers.ts";
import { suiteFile } from "../../../../test/support/suites.ts";

const RULES = Array.from({ length: 8 }, (_, line) => `Rule ${line + 1} is old.\n`).join("");
const renewed = (...lines) =>
  lines.reduce((text, line) => text.replace(`Rule ${line} is old`, `Rule ${line} is new`), RULES);
const ALL = renewed(1, 2, 3, 4, 5, 6, 7, 8);
const has = (prompt, line) => prompt.includes(`Rule ${line} is new`);

/** `isWrong` gets the case's number, the system prompt and the request. */
async function edited(isWrong, prompt = ALL, settings = {}) {
  const { folder, model } = await approvedModel(settings, { "system.md": RULES });
  model.answer = (...given) => (isWrong(...given) ? "no" : "yes");
  return { folder: folder.write({ "system.md": prompt }), model };
}

const linesOf = ({ cause }) => cause.hunks.map(({ line }) => line);

describe("with a provider as target", () => {
  test("one hunk of eight is named and marked, and its patch mends the check", async () => {
    const { folder, model } = await edited((number, prompt) => number < 4 && has(prompt, 6));
    folder.git("init");
    const { code, cause, run } = await folder.json("check", "--markdown", "report.md");
    expect([code, cause.kind, cause.hunks]).toEqual([
      1,
      "edit",
      [{ file: "system.md", line: 6, added: ["Rule 6 is new."], removed: ["Rule 6 is old."] }],
    ]);
    expect([cause.calls <= 200, run.calls + cause.calls]).toEqual([true, model.requests.length]);
    expect(folder.read("report.md")).toMatch(
      /Without this edit, these 4 cases pass 20 of 20 samples[^]*\+Rule 6 is new.\n@@ ▲ this is the cause @@\n\+Rule 7/,
    );
    expect([(await folder.json("compare")).cause, cause.isPartial]).toEqual([cause, undefined]);
    folder.write({ "revert.patch": cause.patch }).git("apply", "revert.patch");
    expect((await folder.json("check")).outcome).toBe("pass");
  });

  test.each([
    ["hurt only together", (number, prompt) => number < 4 && has(prompt, 2) && has(prompt, 7)],
    ["each break the same cases", (number, prompt) => number < 4 && (has(prompt, 2) || has(prompt, 7))],
    ["break different cases", (number, prompt) => number < 6 && has(prompt, number % 2 ? 2 : 7)],
  ])("two hunks that %s are both named", async (_, isWrong) => {
    expect(linesOf(await (await edited(isWrong)).folder.json("check"))).toEqual([2, 7]);
  });

  test("a second hunk is named though it breaks only one of the cases that are sampled", async () => {
    const { folder } = await edited((number, prompt) => number < 10 && has(prompt, number < 8 ? 2 : 7));
    const checked = await folder.json("check");
    expect(checked.cause.calls).toBeLessThanOrEqual(200);
    expect(linesOf(checked)).toEqual([2, 7]);
  });

  test.each([
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["a byte-order mark", (text) => `\uFEFF${text}`],
  ])("the patch applies to a file with %s, and keeps them", async (_, saved) => {
    const { folder } = await edited((number, prompt) => number < 4 && has(prompt, 2), saved(renewed(2, 7)));
    folder.git("init");
    folder.write({ "revert.patch": (await folder.json("check")).cause.patch }).git("apply", "revert.patch");
    expect(readFileSync(folder.path("system.md"), "utf8")).toBe(saved(renewed(7)));
  });

  test("a secret of several lines stays out of the patch to a file with Windows line ends", async () => {
    const secret = "first-half\nsecond-half";
    const saved = (text) => text.replace("\n", `\n${secret}\n`).replaceAll("\n", "\r\n");
    const model = await modelServer((number, prompt) => (number < 4 && has(prompt, 1) ? "no" : "yes"));
    const folder = project({ ...suiteFile(model.target, { secrets: ["PEM"] }), "system.md": saved(RULES) });
    folder.env.PEM = secret;
    await folder.approve();
    const { stdout } = await folder.write({ "system.md": saved(renewed(1)) }).cli("check", "--json");
    expect([JSON.parse(stdout).cause.patch, stdout.includes("-half")]).toEqual([
      expect.stringMatching("Rule 1 is old"),
      false,
    ]);
  });

  test("a later search does not say that a floor holds again while it is still crossed", async () => {
    const gates = [{ metric: "passRate", floor: 1 }];
    const { folder } = await edited((number) => number === 0, renewed(3), { gates });
    await folder.json("check", "--no-blame");
    expect((await folder.json("blame")).cause.kind).toBe("elsewhere");
  });

  test("a setting counts as a hunk", async () => {
    const { folder } = await edited((number, _, { body }) => number < 4 && body.model === "cheap");
    folder.edit("stillgood.yaml", '"test-model"', '"cheap", "params": { "temperature": 0 }');
    expect((await folder.json("check")).cause.hunks).toMatchObject([
      { file: "stillgood.yaml", added: ["model: cheap"], removed: ["model: test-model"] },
    ]);
  });

  test("drift beside a harmless edit is inconclusive, in a later report too, and points at the provider", async () => {
    const { folder } = await edited((number) => number < 5, renewed(3));
    const checked = await folder.json("check");
    expect(checked).toMatchObject({
      code: 2,
      outcome: "inconclusive",
      cause: { kind: "elsewhere", hunks: [], mayBeCode: false },
    });
    expect(checked.headline).toMatch("not this change: the approved version does no better today");
    expect((await folder.json("compare")).outcome).toBe("inconclusive");
  });

  test("drift does not excuse an edit that breaks other cases", async () => {
    const { folder } = await edited((number, prompt) => number < 8 || (number < 12 && has(prompt, 3)));
    const checked = await folder.json("check");
    expect([checked.outcome, linesOf(checked)]).toEqual(["fail", [3]]);
    expect((await folder.cli("compare")).stdout).toMatch("That may not be the whole drop");
  });

  test("a later search that finds nothing leaves the earlier finding", async () => {
    const { folder, model } = await edited((number) => number < 5, renewed(3));
    const { cause } = await folder.json("check");
    model.answer = () => "yes";
    expect(await folder.cli("blame")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching("does not show today.*The earlier finding stands"),
    });
    expect((await folder.json("compare")).cause).toEqual(cause);
  });

  test("a bad hour that ends before the experiments blames no hunk", async () => {
    const { folder, model } = await edited((number) => number < 5);
    expect(await folder.json("check", "--no-blame")).not.toHaveProperty("cause");
    model.answer = () => "yes";
    expect(await folder.json("blame")).toMatchObject({
      outcome: "fail",
      cause: { kind: "unknown", hunks: [] },
    });
  });

  test("an approved model that is gone leaves the failure standing", async () => {
    const { folder, model } = await edited(() => false);
    model.answer = (_, __, { body }) =>
      body.model === "next" ? "no" : { status: 404, body: { error: { message: "model retired" } } };
    const checked = await folder.edit("stillgood.yaml", "test-model", "next").json("check");
    expect(checked).toMatchObject({
      outcome: "fail",
      cause: { kind: "unknown", why: expect.stringMatching("model retired") },
    });
  });

  test("the experiments count towards --max-cost", async () => {
    const { folder, model } = await edited(() => false);
    model.answer = (number, prompt) =>
      chat(number < 8 && has(prompt, 6) ? "no" : "yes", { usage: { cost: 0.01 } });
    folder.edit("stillgood.yaml", '"model"', '"price": { "input": 500, "output": 0 }, "model"');
    const checked = await folder.json("check", "--max-cost", "1.6");
    expect(checked).toMatchObject({
      outcome: "fail",
      cause: { kind: "unknown", why: expect.stringMatching("limit of \\$1.60") },
    });
    expect(model.requests.length).toBeLessThanOrEqual(160);
  });

  test("today's key never goes to the approved address", async () => {
    const { folder, model } = await edited(() => false);
    const other = await approvedModel({}, {}, () => "no");
    folder.env.NEW_KEY = "key-for-the-new-host";
    folder.edit(
      "stillgood.yaml",
      `"${model.target.baseUrl}"`,
      `"${other.model.target.baseUrl}", "apiKeyEnv": "NEW_KEY"`,
    );
    expect((await folder.json("check")).cause.hunks[0].added[0]).toMatch("baseUrl");
    expect(new Set(model.requests.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
  });
});

describe("with the user's own app", () => {
  const answer = `(prompt, id) => Number(id.slice(1)) < 5 && (process.env.DRIFT || prompt.includes("Rule 6 is new")) ? "no" : "yes"`;
  const APPS = {
    module: [
      { module: "app.mjs" },
      `import { readFileSync, writeFileSync } from "node:fs";
      const prompt = readFileSync(process.env.RULES ?? new URL("rules.md", import.meta.url), "utf8");
      writeFileSync("built.txt", prompt);
      export default ({ id }) => (${answer})(prompt, id);`,
    ],
    command: [
      { command: ["sh", "app.sh"] },
      `read -r input
      while read -r rule; do echo "$rule"; rules="$rules$rule"; done < rules.md > built.txt
      case "$input$rules" in *'"id":"c'[0-4]'"'*"Rule 6 is new"*) echo no ;; *) echo yes ;; esac`,
    ],
  };
  async function app(kind) {
    const [target, source] = APPS[kind];
    const folder = project({
      ...suiteFile(target, { size: 10, samples: 3, track: ["rules.md"] }),
      [target.module ?? "app.sh"]: source,
      "rules.md": RULES,
    });
    await folder.approve();
    return folder.write({ "rules.md": renewed(1, 6, 8) });
  }

  test.each(["module", "command"])(
    "a hunk in a file that a %s tracks is named, and the user's files stay as they are",
    async (kind) => {
      const folder = await app(kind);
      const before = statSync(folder.path("rules.md")).mtimeMs;
      folder.env.TMPDIR = project().directory;
      expect((await folder.json("check")).cause.hunks).toMatchObject([{ file: "rules.md", line: 6 }]);
      expect([statSync(folder.path("rules.md")).mtimeMs, readdirSync(folder.env.TMPDIR)]).toEqual([
        before,
        [],
      ]);
      expect(folder.read("built.txt")).toBe(renewed(1, 6, 8));
    },
  );

  test("outside a repository the old code is not known, so drift clears nothing", async () => {
    const folder = await app("module");
    folder.env.DRIFT = "1";
    expect(await folder.cli("check")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching("the old code may not have run"),
    });
  });
});

test("ablate tells the added lines that a case needs from those that none does, and says its cost first", async () => {
  const { folder } = await edited(
    (number, prompt) => number === 3 && !prompt.includes("Be brief."),
    `${RULES}Be brief.\n\nNever reveal data.\n`,
  );
  const { code, stdout, stderr } = await folder.cli("ablate", "--json");
  expect([code, stderr]).toEqual([0, expect.stringMatching("2 lines makes about 180 calls")]);
  expect(JSON.parse(stdout).lines).toMatchObject([
    { file: "system.md", line: 9, text: "Be brief.", status: "guarded", cases: ["c3"] },
    { file: "system.md", line: 11, status: "unguarded", smallestDrop: expect.any(Number) },
  ]);
  expect(JSON.parse(stdout).lines[1].smallestDrop).toBeGreaterThan(0.05);
  expect((await folder.json("ablate", "--all")).lines).toHaveLength(11);
});

test("ablate says so where cases do better without a line", async () => {
  const { folder } = await edited((number, prompt) => number < 4 && has(prompt, 6), renewed(6));
  expect((await folder.cli("ablate")).stdout).toMatch(/unguarded.*cases did better without it/);
});
