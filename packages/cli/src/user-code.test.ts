import { once } from "node:events";
import { createServer } from "node:net";
import { describe, expect, test } from "@jest/globals";
import { project } from "../../../test/support/project.ts";
import { suiteFile } from "../../../test/support/suites.ts";

const ONE_EACH = { size: 8, samples: 1 };
const withModule = (source, name = "app.mjs", target = {}) =>
  project({ ...suiteFile({ module: name, ...target }, ONE_EACH), [name]: source });
const withCommand = (source, target = {}) =>
  project({ ...suiteFile({ command: ["node", "app.cjs"], ...target }, ONE_EACH), "app.cjs": source });

describe("a module", () => {
  test("can be TypeScript, with enums, aliases and imports without extensions", async () => {
    const folder = withModule(
      'import { Label } from "@/labels"; export default (): string => Label.Yes;',
      "app.ts",
    );
    folder.write({
      "src/labels.ts": 'export enum Label { Yes = "yes" }',
      "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
    });
    expect((await folder.json("run")).verdicts.ok).toBe(8);
  });

  test("can print without corrupting --json, or commanding a runner", async () => {
    const folder = withModule(
      'import fs from "node:fs"; export default () => (console.log("::error::x"), fs.writeSync(1, "raw\\n"), setInterval(() => {}, 1e3), "yes");',
    );
    const { code, stdout, stderr } = await folder.cli("run", "--json");
    expect([code, JSON.parse(stdout).verdicts.ok]).toEqual([0, 8]);
    expect(stderr).toMatch(": :error::x");
  });

  test.each([
    ["exits with 0", "process.exit(0)", "exit code 0"],
    ["throws later", "new Promise(() => setTimeout(() => { throw new Error('late') }))", "exit code 1"],
    ["never answers", "new Promise(() => {})", "within 0.2 s"],
    ["blocks for ever", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)", "within 0.2 s"],
  ])("that %s is never green", async (_, body, reason) => {
    const folder = withModule('export default () => "yes";', "app.mjs", { timeout: 0.2 });
    await folder.approve();
    const result = await folder.write({ "app.mjs": `export default () => ${body};` }).json("check");
    expect(result).toMatchObject({
      code: 2,
      outcome: "inconclusive",
      run: { losses: [{ verdict: "transport", reason: expect.stringMatching(reason) }] },
    });
  });

  test("that blocks is not timed out by its own queue", async () => {
    const source =
      'export default () => (Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600), "yes");';
    expect((await withModule(source, "app.mjs", { timeout: 2 }).json("run")).verdicts.ok).toBe(8);
  });

  test("that dies on some cases takes no others with it", async () => {
    const source = 'export default ({ id }) => (id < "c3" ? process.exit(1) : "yes");';
    expect(await withModule(source).json("run")).toMatchObject({
      verdicts: { ok: 5, transport: 6 },
      undecided: ["c0", "c1", "c2"],
    });
  });

  test("cannot leak the keys that it loads itself, or a password in a URL", async () => {
    const folder = withModule(`export default () => {
      process.loadEnvFile();
      const { MY_API_KEY, DATABASE_URL, DB_PASSWORD } = process.env;
      return { output: DATABASE_URL + " " + DB_PASSWORD, metadata: { [MY_API_KEY]: 1 } };
    };`).write({ ".env": "MY_API_KEY=ZQX-0123456789\n" });
    Object.assign(folder.env, {
      DATABASE_URL: "postgres://u:ZQXpw1234@db/x?token=ZQXtoken1",
      DB_PASSWORD: "ZQXhunter2",
    });
    expect((await folder.json("run")).verdicts.wrong).toBe(8);
    expect(folder.stored()).not.toMatch("ZQX");
  });

  test.each(['throw new Error("no config");', "export const other = 1;", "process.exit(0);"])(
    "that does not load is an error: %s",
    async (source) => {
      expect(await withModule(source).cli("validate")).toMatchObject({
        code: 3,
        stderr: expect.stringMatching("app.mjs: could not be loaded"),
      });
    },
  );
});

describe("a command", () => {
  test("gets the case without its answer or the GitHub token, and may log before its reply", async () => {
    const folder = withCommand(`const input = require("fs").readFileSync(0, "utf8");
      console.log("loading"); console.log(JSON.stringify({ output: "yes", usage: { input_tokens: 2, output_tokens: 1 }, metadata: { input, token: process.env.GITHUB_TOKEN ?? null } }));`);
    folder.env.GITHUB_TOKEN = "short";
    expect(await folder.json("run")).toMatchObject({ verdicts: { ok: 8 }, usage: { inputTokens: 16 } });
    const { input, token } = (await folder.json("show", "c1")).samples[0].reply.metadata;
    expect([JSON.parse(input), token]).toEqual([
      {
        conversation: expect.any(String),
        id: "c1",
        vars: { question: "case 1" },
        messages: expect.any(Array),
      },
      null,
    ]);
  });

  test.each([
    [
      'console.log("yes"); console.error("ValueError: bad"); process.exit(2)',
      "transport",
      "exit code 2: ValueError: bad",
    ],
    ['console.log("yes"); setInterval(() => {}, 1e3)', "transport", "within 2 s"],
    ["", "malformed", "empty"],
  ])("%s is not an answer", async (source, verdict, reason) => {
    expect((await withCommand(source, { timeout: 2 }).json("run")).losses[0]).toMatchObject({
      verdict,
      reason: expect.stringMatching(reason),
    });
  });

  test.each([
    ["times out", 3, () => {}, 0],
    ["is interrupted", 60, (child) => child.kill("SIGINT"), 2],
  ])("that %s leaves nothing of its own running", async (_, timeout, interrupt, code) => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const folder = project({
      ...suiteFile({ command: ["sh", "-c", "node app.cjs; true"], timeout }, { size: 8, samples: 1 }),
      "app.cjs": `require("fs").readFileSync(0, "utf8").includes('"c0"')
        ? require("net").connect(${server.address().port}, "127.0.0.1")
        : console.log("yes");`,
    });
    const running = folder.cli("run");
    // The app lives for as long as its connection does.
    const [socket] = await once(server, "connection");
    server.close();
    interrupt(running.child);
    await once(socket.resume(), "close");
    expect((await running).code).toBe(code);
  });

  test("that has printed a right answer and ended is still no answer while its child hangs", async () => {
    const folder = project(
      suiteFile({ command: ["sh", "-c", "echo yes; sleep 5 &"], timeout: 0.3 }, { size: 1, samples: 1 }),
    );
    expect((await folder.json("run")).verdicts).toMatchObject({ ok: 0, transport: 2 });
  });

  test("that prints without end is cut off", async () => {
    const folder = project(suiteFile({ command: ["yes"] }, { size: 8, samples: 1 }));
    expect((await folder.json("run")).losses[0].reason).toMatch("over the limit of 16 MiB");
  });

  test("that is not installed stops the run", async () => {
    const folder = project(suiteFile({ command: ["no-such-program"] }));
    expect(await folder.cli("run")).toMatchObject({
      code: 3,
      stderr: expect.stringMatching("Cannot run `no-such-program`"),
    });
  });
});

test("scorers port as modules or commands, and a failed assertion is wrong", async () => {
  const checks = [
    { type: "custom", module: "score.mjs" },
    { type: "custom", command: ["node", "score.cjs"] },
  ];
  const folder = project({
    ...suiteFile({ module: "app.mjs" }, { size: 4, samples: 1, checks }),
    "app.mjs": "export default ({ id }) => id;",
    "score.mjs":
      'import assert from "node:assert"; export default ({ output }) => (assert(output !== "c0"), { pass: true, score: 0.5 });',
    "score.cjs": `const { output } = JSON.parse(require("fs").readFileSync(0));
      require("assert").notEqual(output, "c1"); if (output === "c2") null.x; console.log("True");`,
  });
  await folder.json("run");
  const verdicts = await Promise.all(
    ["c0", "c1", "c2", "c3"].map(async (id) => (await folder.json("show", id)).samples[0].verdict),
  );
  expect(verdicts).toEqual(["wrong", "wrong", "unjudged", "ok"]);
});
