import { chmodSync, existsSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { ENV, installed, project } from "../../../../../test/support/project.ts";
import { numbered, samplesOf, suiteFile } from "../../../../../test/support/suites.ts";
import { SuiteFiles } from "../../files/suite-files.ts";
import { defineSuite, run } from "../../index.ts";
import { codeTarget, openCode } from "./open-code.ts";

const stop = new AbortController();
afterAll(() => stop.abort());

function open(folder, code, more = {}) {
  const context = {
    directory: folder.directory,
    env: ENV,
    childEnv: ENV,
    log: () => {},
    redactor: { redact: (text) => text },
    signal: stop.signal,
    ...more,
  };
  return openCode(code, context);
}

const EVALUATOR = `
import collections, dataclasses, datetime, decimal, enum, os, sys, time

@dataclasses.dataclass
class Reply:
    output: object
    model: str = "m"

class Queue(str, enum.Enum):
    BILLING = "billing"

class Model:
    def model_dump(self):
        return {"day": datetime.date(2027, 1, 5), "price": decimal.Decimal("1.10")}

class Busy(Exception):
    status_code = 529

def fail(error):
    raise error

def answer(case):
    return eval(case["vars"]["code"])
`;

(installed("python3") ? describe : describe.skip)("a Python function", () => {
  const printed = [];
  let reply;
  beforeAll(async () => {
    const folder = project({ "app.py": EVALUATOR });
    const more = { log: (line) => printed.push(line), concurrency: 1 };
    const target = codeTarget(await open(folder, { module: "app.py:answer" }, more));
    reply = (code) =>
      target.call({ id: "c", vars: { code, text: "é😀" }, messages: [], conversation: { id: "x" } });
  });

  test.each([
    ["' '.join(sorted(case))", { output: "conversation id messages vars" }],
    ["case['vars']['text'].upper()", { output: "É😀" }],
    ["Reply('yes')", { output: "yes", model: "m" }],
    ["Queue.BILLING", { output: "billing" }],
    ["Reply(Model())", { output: '{"day":"2027-01-05","price":"1.10"}' }],
    ["Reply({10, 9, 8})", { output: "[8,9,10]" }],
    ["Reply(collections.namedtuple('P', 'x')((1, None)))", { output: '{"x":[1,null]}' }],
    ["Reply({Queue.BILLING: 1, None: 2})", { output: '{"billing":1,"null":2}' }],
    ["Reply(2 ** 70)", { output: "1180591620717411303424" }],
    ["{'output': 'a', 'metadata': [float('nan')]}", { output: "a", metadata: [null] }],
    ["print('stillgood:answer {}') or os.write(1, b'\\xff{') and sys.stdin.read() + 'a'", { output: "a" }],
  ])("may return %s", async (code, wanted) => {
    expect(await reply(code)).toMatchObject({ finish: "complete", ...wanted });
  });

  test.each([
    ["Reply([float('nan')])", "output.0 is NaN"],
    ["Reply(b'a')", "output is binary data"],
    ["(word for word in 'ab')", "it is a stream"],
    ["Reply(object())", "output is an object of the class object with no fields"],
    ["None", "must give text"],
    ["fail(ValueError('né'))", "ValueError: né (app.py, line 20)"],
    ["fail(Busy('overloaded'))", "Busy: overloaded"],
    ["sys.exit(3)", "SystemExit: 3"],
    ["os._exit(7)", "ended its process with exit code 7"],
  ])("fails alone on %s", async (code, error) => {
    const [failed, next] = await Promise.all([reply(code), reply("'next'")]);
    expect(failed).toMatchObject({ finish: "transport", error: expect.stringContaining(error) });
    expect(next.output).toBe("next");
  });

  test("has what it prints logged", async () => {
    await reply("print('café') or 'a'");
    while (!printed.some((line) => line.endsWith("café"))) await new Promise(setImmediate);
    expect(printed.at(-1)).toMatch("café");
  });

  test("is ended when it times out, and the next call gets a new worker", async () => {
    const folder = project({ "app.py": EVALUATOR });
    const call = await open(folder, { module: "app.py:answer", timeout: 1 }, { concurrency: 1 });
    const results = await Promise.all(["time.sleep(600)", "'a'"].map((code) => call({ vars: { code } })));
    expect(results).toMatchObject([{ error: expect.stringMatching("within 1 s") }, { value: "a" }]);
  });

  test("gets more workers while calls wait, and does without those that cannot load", async () => {
    const folder = project({
      "app.py": `import os, time
for name in "ab!":
    try:
        os.mkdir(name)
        break
    except FileExistsError:
        pass
assert name != "!"
def answer(case):
    open(name + ".busy", "w").close()
    while not all(map(os.path.exists, ["a.busy", "b.busy", "!"])):
        time.sleep(0.01)
    return name`,
    });
    const call = await open(folder, { module: "app.py:answer" }, { concurrency: 3 });
    const results = await Promise.all(numbered(6).map(call));
    expect(new Set(results.map(({ value }) => value))).toEqual(new Set(["a", "b"]));
  });

  test.each([
    ["a package", { "src/shop/__init__.py": "", "src/shop/bot/__init__.py": "" }],
    ["a package with no __init__.py", {}],
  ])("may be async, and lie in %s", async (_, inits) => {
    const folder = project({
      ...inits,
      "src/shop/words.py": "YES = 'yes'",
      "src/shop/bot/main.py": `import asyncio
from ..words import YES
loops = set()
class Bot:
    async def answer(self, case):
        loops.add(asyncio.get_running_loop())
        return f"{YES} {len(loops)}"
bot = Bot()`,
    });
    const module = "src/shop/bot/main.py:bot.answer";
    const call = await open(folder, { module });
    expect([await call({}), await call({})]).toMatchObject([{ value: "yes 1" }, { value: "yes 1" }]);
    expect(existsSync(folder.path("src/shop/__pycache__"))).toBe(false);
    expect(new SuiteFiles(folder.directory).codeTexts({ module })).toContain("YES = 'yes'");
  });

  test.each([
    [{ module: "app.py" }, "as in app.py:answer. It has Reply, Queue, Model, Busy, fail, answer"],
    [{ module: "app.py:anwser" }, "it has no function anwser"],
    [{ module: "needy.py:answer" }, /No module named 'absent'.*Install it for .*python/],
    [{ module: "app.py:answer", python: "./nowhere" }, /cannot run .*nowhere/],
  ])("that cannot be loaded says why: %j", async (code, error) => {
    const folder = project({ "app.py": EVALUATOR, "needy.py": "import absent" });
    await expect(open(folder, code)).rejects.toThrow(error);
  });

  test("runs on the named interpreter, or in the active environment, or in the nearest", async () => {
    const folder = project({ "api/bot/app.py": EVALUATOR });
    for (const name of ["named", "active", "api/.venv", ".venv"]) {
      folder.write({ [`${name}/bin/python`]: `#!/bin/sh\necho hello\nWHICH=${name} exec python3 "$@"` });
      chmodSync(folder.path(`${name}/bin/python`), 0o755);
    }
    const which = async (python, more) => {
      const childEnv = { ...ENV, ...more };
      const call = await open(folder, { module: "api/bot/app.py:answer", python }, { childEnv });
      return (await call({ vars: { code: "os.environ['WHICH']" } })).value;
    };
    const active = { VIRTUAL_ENV: folder.path("active") };
    expect(await Promise.all([which("named/bin/python", active), which(undefined, active), which()])).toEqual(
      ["named", "active", "api/.venv"],
    );
  });

  test("serves as a target, an answer's reader and a check", async () => {
    const { directory } = project({
      "app.py": `def answer(case): return "<yes>" if case["id"] == "c0" else "<no>"
def read(reply): return reply["output"].strip("<>")
def check(sample):
    assert sample["answer"] == sample["expected"]
    return True`,
    });
    const input = {
      name: "demo",
      samples: 1,
      cases: numbered(2),
      target: { module: "app.py:answer" },
      answer: { module: "app.py:read" },
      checks: [{ type: "custom", module: "app.py:check" }],
    };
    const samples = await samplesOf(await run(defineSuite(input, { directory }), { concurrency: 1 }));
    expect(samples.map(({ verdict }) => verdict)).toEqual(["ok", "wrong"]);
    expect(JSON.stringify(samples[1])).toContain('assert sample[\\"answer\\"]');
  });
});

test("a JavaScript module's function may be named", async () => {
  const folder = project({
    ...suiteFile({ module: "app.mjs:bot.answer" }, { size: 1, samples: 1 }),
    "app.mjs":
      'export const bot = { word: "yes", answer() { return this.word; } };\nexport default () => "no";',
  });
  expect((await folder.cli("run")).code).toBe(0);
  expect(folder.stored()).toContain('"output":"yes"');
  folder.edit("stillgood.yaml", "bot.answer", "reply");
  expect((await folder.cli("run")).stderr).toMatch("it exports no function reply");
});
