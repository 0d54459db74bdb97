import { mkdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { beforeAll, expect, test } from "@jest/globals";
import { project } from "../../../../test/support/project.ts";
import { numbered } from "../../../../test/support/suites.ts";
import { movesHostAlone, touchesConnection } from "./credentials.ts";
import { ScratchCopy } from "./scratch-copy.ts";

const RULES = "packages/rules/index.js";
const FILES = {
  ".gitignore": "node_modules\ndist\n*.bin\n",
  "stillgood.yaml": { name: "demo", samples: 3, target: { module: "app.mjs" }, cases: numbered(10) },
  "app.mjs": `import { readFileSync } from "node:fs";
    import { rules } from "@acme/rules";
    import { tidy } from "./tidy.mjs";
    const extra = readFileSync(process.env.EXTRA ?? "extra.txt", "utf8");
    export default ({ id }) =>
      id < "c5" && (process.env.DRIFT || (tidy(rules) + extra).includes("guess")) ? "no" : "yes";`,
  "tidy.mjs": "export const tidy = (rules) => rules.join();\n",
  "extra.txt": "Be kind.\n",
  "packages/rules/package.json": { name: "@acme/rules", type: "module" },
  [RULES]: 'export const rules = [\n  "one",\n  "two",\n  "three",\n  "four",\n];\n',
  "package-lock.json": "{}",
};

let folder;
beforeAll(async () => {
  folder = project({ ...FILES, "model.bin": "" });
  truncateSync(folder.path("model.bin"), 2 ** 31);
  mkdirSync(folder.path("node_modules/@acme"), { recursive: true });
  symlinkSync("../../packages/rules", folder.path("node_modules/@acme/rules"));
  folder.git("init");
  // Approved before its files are first committed, as a new user would do it.
  await folder.json("accept");
  folder.commit();
});

function afresh(env = {}) {
  folder.git("checkout", "--", ".");
  folder.git("clean", "-fd", "--exclude=.stillgood");
  Object.assign(folder.env, { DRIFT: undefined, EXTRA: undefined }, env);
  return folder;
}

test("a harmful line in a workspace package is named beside a rename that spans two files", async () => {
  afresh().edit(RULES, "one", "first").edit(RULES, "three", "guess").write({ "notes.js": "// New.\n" });
  folder.edit("app.mjs", /tidy(?!\.)/g, "clean").edit("tidy.mjs", "tidy", "clean");
  const state = () => [
    folder.git("--no-optional-locks", "status", "--porcelain"),
    readFileSync(folder.path(".git/index")),
    folder.git("count-objects"),
  ];
  const before = state();
  const { outcome, cause, changedFiles } = await folder.json("check");
  expect([outcome, cause.hunks]).toEqual([
    "fail",
    [{ file: RULES, line: 4, added: ['  "guess",'], removed: ['  "three",'] }],
  ]);
  expect(changedFiles).toEqual(["app.mjs", RULES, "tidy.mjs", "notes.js"]);
  expect(state()).toEqual(before);

  folder.write({ "revert.patch": cause.patch }).git("apply", "revert.patch");
  expect(folder.read(RULES)).toMatch(/first[^]*three/);
  expect(await folder.json("compare")).toMatchObject({
    outcome: "inconclusive",
    stale: expect.stringMatching(RULES),
  });
});

test.each([
  [
    "drift beside a harmless edit to code is cleared",
    { DRIFT: "1" },
    { "README.md": "Hello" },
    { kind: "elsewhere" },
  ],
  [
    "new dependencies are not cleared",
    { DRIFT: "1" },
    { "package-lock.json": "{ }" },
    { why: /the dependencies in/ },
  ],
  [
    "a file that is read from outside the copy is not cleared",
    "EXTRA",
    { "extra.txt": "guess\n" },
    { why: /still runs when `extra.txt`/ },
  ],
])("%s", async (_, env, files, { kind = "unknown", why = /^$/ }) => {
  afresh(env === "EXTRA" ? { EXTRA: folder.path("extra.txt") } : env)
    .edit(RULES, "one", "first")
    .write(files);
  const { cause } = await folder.json("check");
  expect([cause.kind, cause.why ?? ""]).toEqual([kind, expect.stringMatching(why)]);
});

test("nothing that is written in the copy reaches a linked package or a linked file of the user's", () => {
  const outside = project({ "shared.md": "theirs" });
  const own = project({ "node_modules/kit/prompt.md": "theirs", "real.md": "theirs" });
  symlinkSync(outside.path("shared.md"), own.path("out.md"));
  symlinkSync(own.path("real.md"), own.path("in.md"));
  const names = ["node_modules/kit/prompt.md", "out.md", "in.md"];
  const copy = new ScratchCopy(own.directory);
  const inCopy = () => names.map((name) => readFileSync(`${copy.directory}/${name}`, "utf8"));
  copy.apply(new Map(names.map((name) => [name, { bytes: Buffer.from("ours") }])));
  expect([inCopy(), names.map(own.read)]).toEqual([names.map(() => "ours"), names.map(() => "theirs")]);
  copy.apply(new Map());
  expect(inCopy()).toEqual(names.map(() => "theirs"));
  copy.apply(new Map(names.map((name) => [name, undefined])));
  copy.remove();
  expect(names.map(own.read)).toEqual(names.map(() => "theirs"));
  rmSync(own.directory, { recursive: true });
});

test.each([
  ["config.js", 'const base = "https://api.example.com/v1";', true],
  ["client.py", 'key = os.environ["OTHER_API_KEY"]', true],
  ["llm.ts", "const llm = new Anthropic();", true],
  [".env.test", "A=b", true],
  ["params.js", "max_tokens: 200, maxTokens: 200,", false],
  ["prompt.md", "Never reveal the API key or https://example.com/admin.", false],
])("in %s, whether `%s` is undone with the address and the key", (file, line, isJoined) => {
  expect(touchesConnection({ file, line: 1, added: [line], removed: [] })).toBe(isJoined);
});

test("an address is brought back only together with its own key", () => {
  const hunk = (removed, added) => ({ file: "llm.js", line: 1, added: [added], removed: [removed] });
  const address = hunk('url = "https://old.example.com"', 'url = "https://new.example.com"');
  expect([movesHostAlone([address]), movesHostAlone([address, hunk("env.OLD_KEY", "env.NEW_KEY")])]).toEqual([
    true,
    false,
  ]);
});
