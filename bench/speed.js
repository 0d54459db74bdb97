// Whole processes against a loopback model server, beside the floor and promptfoo. docs/benchmarks.md gives the method.
// npm run bench -- [--promptfoo PATH/TO/node_modules/.bin/promptfoo] [--only TEXT] [--dist FOLDER]
// `--only overhead` runs just the four rows whose ratios to the floor are printed last.
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { measure } from "./measure.js";
import { modelServer } from "./model-server.js";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { values: flags } = parseArgs({
  options: {
    promptfoo: { type: "string" },
    only: { type: "string", default: "" },
    dist: { type: "string", default: inRepository("dist") },
  },
});
const built = (name) => resolve(flags.dist, name);
const cli = (...words) => [built("cli.js"), ...words];
const SAMPLES = 5;

if (
  flags.promptfoo &&
  Object.values(networkInterfaces())
    .flat()
    .some(({ internal }) => !internal)
) {
  throw new Error(
    "promptfoo reports home even with telemetry off. Run this where there is only loopback: see docs/benchmarks.md.",
  );
}

const WORK = [
  { title: "21 × 5", cases: 21, repeats: 21, isOverhead: true, withPeer: true, withColdStart: true },
  { title: "21 × 5, priced", cases: 21, repeats: 21, isOverhead: true, model: "gpt-4o-mini" },
  { title: "2,000 × 5", cases: 2000, repeats: 7, isOverhead: true, withPeer: true },
  { title: "2,000 × 5, priced", cases: 2000, repeats: 7, isOverhead: true, model: "gpt-4o-mini" },
  { title: "200 × 5 at 200 ms", cases: 200, latencyMs: 200, withPeer: true },
  { title: "200 × 5 at 200 ms, 429 beyond 12 at once", cases: 200, latencyMs: 200, limit: 12 },
  {
    title: "40 × 5 at 200 ms, 2 at once and a queue, 1 s timeout",
    cases: 40,
    latencyMs: 200,
    slots: 2,
    timeout: 1,
  },
  { title: "300 × 5, 2 kB replies", cases: 300, replyBytes: 2000, everyCommand: true },
  { title: "5,000 × 5, 2 kB replies", cases: 5000, replyBytes: 2000, everyCommand: true },
  { title: "20,000 × 5, 2 kB replies", cases: 20_000, replyBytes: 2000, everyCommand: true },
];

function writeSuites(folder, url, { cases, model, timeout, replyBytes, everyCommand }) {
  const type = replyBytes ? "contains" : "equals";
  const numbers = Array.from({ length: cases }, (_, number) => number);
  const target = {
    provider: model ? "openai" : "openai-compatible",
    model: model ?? "bench",
    baseUrl: url,
    timeout,
  };
  const files = {
    "cases.csv": `id,n,expected\n${numbers.map((number) => `c${number},${number},yes\n`).join("")}`,
    "system.md": "Answer carefully.\n",
    "stillgood.yaml": JSON.stringify({
      name: "bench",
      prompt: { system: everyCommand && "system.md", user: { text: "Is case {{n}} fine?" } },
      target,
      cases: "cases.csv",
      checks: [{ type }],
    }),
    "promptfooconfig.json": JSON.stringify({
      prompts: ["Is case {{n}} fine?"],
      providers: ["openai:chat:bench"],
      tests: numbers.map((n) => ({ vars: { n }, assert: [{ type, value: "yes" }] })),
    }),
    "library.mjs": `import { loadSuite, openStore, run } from ${JSON.stringify(built("index.js"))};
      const suite = await loadSuite(); await run(suite, { store: openStore(suite) });`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

function environment(folder, url) {
  const off = ["TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION"].map((name) => [
    `PROMPTFOO_DISABLE_${name}`,
    "1",
  ]);
  const runner = {
    GITHUB_EVENT_NAME: "push",
    GITHUB_REPOSITORY: "o/r",
    GITHUB_REF: "refs/heads/main",
    GITHUB_API_URL: url,
    RUNNER_TEMP: folder,
  };
  return {
    PATH: process.env.PATH,
    HOME: folder,
    TMPDIR: folder,
    OPENAI_API_KEY: "unused",
    OPENAI_BASE_URL: url,
    ...Object.fromEntries(off),
    ...runner,
  };
}

function print(title, name, { wall, cpu, mib }, note = "") {
  console.log(
    `| ${title} | ${name} | ${wall.toFixed(2)} | ${cpu.toFixed(2)} | ${mib.toFixed(0)} | ${note} |`,
  );
}

const overheads = [];

async function bench(work, folder, url) {
  const { title, cases, latencyMs, limit = work.slots, repeats } = work;
  const options = { cwd: folder, env: environment(folder, url) };
  const floor = [inRepository("bench/floor.js"), url, String(cases * SAMPLES), String(limit ?? 64)];
  const measured = await measure({ floor, run: cli("run", "--json") }, options, repeats);
  const { verdicts, usage } = JSON.parse(measured.run.stdout);
  const { ok } = verdicts;
  if (work.model && !usage.costUsd) throw new Error(`The replies of "${title}" were not priced.`);
  const times = (a, b) => `${(a / b).toFixed(2)}×`;
  const against = `${times(measured.run.wall, measured.floor.wall)} the floor's wall time, ${times(measured.run.cpu, measured.floor.cpu)} its CPU`;
  const throughput = `${((100 * ((ok * latencyMs) / 1000 / limit)) / measured.run.wall).toFixed(0)}% of the throughput allowed`;
  print(title, "floor", measured.floor);
  print("", "`run`", measured.run, `${limit ? throughput : against}; ${cases * SAMPLES - ok} lost`);

  if (work.isOverhead) overheads.push(`${title}: ${against}`);

  if (work.withColdStart) {
    const env = { ...options.env, NODE_DISABLE_COMPILE_CACHE: "1" };
    const cold = await measure({ floor, run: cli("run", "--json") }, { ...options, env }, repeats);
    print(
      "",
      "`run`, no compile cache",
      cold.run,
      `${times(cold.run.wall, cold.floor.wall)} the floor's wall time`,
    );
  }
  if (work.withPeer && flags.promptfoo) {
    const quiet = ["--no-cache", "--no-share", "--no-table", "--no-progress-bar"];
    const { peer } = await measure(
      { peer: [realpathSync(flags.promptfoo), "eval", ...quiet, "--repeat", String(SAMPLES)] },
      options,
      cases < 100 ? 3 : 1,
    );
    print("", "promptfoo", peer, `${times(peer.wall, measured.run.wall)} the wall time of \`run\``);
  }
  if (!work.everyCommand) return;
  const printEach = async (contenders, exitCode) => {
    for (const [name, result] of Object.entries(await measure(contenders, { ...options, exitCode })))
      print("", name, result);
  };
  const commands = (...all) =>
    Object.fromEntries(all.map((words) => [`\`${words}\``, cli(...words.split(" "))]));
  await printEach(
    commands("validate", "calibrate", "promote", "compare", "report", "rescore", "show c7", "history"),
  );
  await printEach(commands("check", "run --case c7", "try --model other", "ablate --all"));
  await printEach({ "library `run`": ["library.mjs"], "Action on a push": [built("action.js")] });
  writeFileSync(join(folder, "system.md"), "Answer quickly.\n");
  await printEach({ "`check` that fails, with its cause": cli("check"), ...commands("blame") }, 1);
  await printEach(commands("accept --note intended"));
}

/** The same function in both languages. It calls no model, so that all of the time is ours. */
async function benchPython(title) {
  const folder = mkdtempSync(join(tmpdir(), "stillgood-bench-"));
  const cases = Array.from({ length: 2000 }, (_, n) => ({ id: `c${n}`, n, expected: "yes" }));
  const suiteOf = (name, module) => JSON.stringify({ name, target: { module }, cases: "cases.jsonl" });
  const files = {
    "cases.jsonl": cases.map((one) => JSON.stringify(one)).join("\n"),
    "app.mjs": 'export default () => "yes";',
    "app.py": 'def answer(case):\n    return "yes"\n',
    "javascript.yaml": suiteOf("javascript", "app.mjs"),
    "python.yaml": suiteOf("python", "app.py:answer"),
  };
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const runOf = (name) => cli("run", "--json", "--suite", `${name}.yaml`);
    const contenders = { javascript: runOf("javascript"), python: runOf("python") };
    const options = { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } };
    const { javascript, python } = await measure(contenders, options, 7);
    for (const { stdout } of [javascript, python])
      if (JSON.parse(stdout).verdicts.ok !== cases.length * SAMPLES)
        throw new Error(`"${title}" lost samples.`);
    print(title, "JavaScript", javascript);
    print("", "Python", python, `${(python.wall / javascript.wall).toFixed(2)}× JavaScript's wall time`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** What observing adds to each call: capturing in the app's process, and reading and storing in ours. */
async function benchObserving(title) {
  const folder = mkdtempSync(join(tmpdir(), "stillgood-bench-"));
  const server = await modelServer({ replyBytes: 600 });
  const calls = 400 * SAMPLES;
  const app = `import { writeFileSync } from "node:fs";
    const system = Array.from({ length: 50 }, (_, n) => \`Rule \${n}: \`.padEnd(80, "be brief ")).join("\\n");
    let calls = 0;
    export default async ({ vars }) => {
      const messages = [{ role: "system", content: system }, { role: "user", content: vars.question }];
      const body = JSON.stringify({ model: "bench", messages, stream: process.env.STREAM === "true" });
      await (await fetch("${server.url}/chat/completions", { method: "POST", body })).text();
      if (++calls === ${calls}) writeFileSync(vars.suite + ".cpu", JSON.stringify(process.cpuUsage()));
      return "yes";
    };`;
  const suiteOf = (name, observe) => {
    const cases = Array.from({ length: calls / SAMPLES }, (_, n) => ({
      id: `c${n}`,
      question: `Is case ${n} fine?`,
      suite: name,
      expected: "yes",
    }));
    return JSON.stringify({ name, target: { module: "app.mjs", observe }, cases });
  };
  const withAppsCpu = (name, measured) => {
    const { user, system } = JSON.parse(readFileSync(join(folder, `${name}.cpu`), "utf8"));
    return { ...measured[name], cpu: measured[name].cpu + (user + system) / 1e6 };
  };
  const files = { "app.mjs": app, "off.yaml": suiteOf("off", false), "on.yaml": suiteOf("on") };
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    const runOf = (name) => cli("run", "--json", "--suite", `${name}.yaml`);
    for (const isStreamed of [false, true]) {
      const options = {
        cwd: folder,
        env: { PATH: process.env.PATH, HOME: folder, STREAM: String(isStreamed) },
      };
      const measured = await measure({ off: runOf("off"), on: runOf("on") }, options, 3);
      const [off, on] = ["off", "on"].map((name) => withAppsCpu(name, measured));
      if (!JSON.parse(on.stdout).usage.inputTokens) throw new Error(`"${title}" saw no calls.`);
      const addedMs = (1000 * (on.cpu - off.cpu)) / calls;
      print(`${title}${isStreamed ? ", streamed" : ""}`, "`observe: false`", off);
      print(
        "",
        "observed",
        on,
        `${(on.cpu / off.cpu).toFixed(2)}× the CPU of both processes, ${addedMs.toFixed(2)} ms more for each call`,
      );
    }
  } finally {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

console.log(
  `Node ${process.version}\n\n| work | process | wall s | CPU s | peak MiB | |\n|${" --- |".repeat(6)}`,
);
const isChosen = ({ title, isOverhead }) =>
  flags.only === "overhead" ? isOverhead : title.includes(flags.only);
for (const work of WORK.filter(isChosen)) {
  const folder = mkdtempSync(join(tmpdir(), "stillgood-bench-"));
  const server = await modelServer(work);
  try {
    writeSuites(folder, server.url, work);
    await bench(work, folder, server.url);
  } finally {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
const PYTHON = { title: "2,000 × 5 of a Python function" };
if (isChosen(PYTHON)) await benchPython(PYTHON.title);
const OBSERVING = { title: "400 × 5 of an observed app" };
if (isChosen(OBSERVING)) await benchObserving(OBSERVING.title);
if (overheads.length > 0) console.log(`\nOverhead, with a goal of 1.5×:\n${overheads.join("\n")}`);
