// The model calls that a team pays for in a month, under each of some builds. docs/benchmarks.md gives the method.
// node bench/month.js [DIST…] [--counts COUNTS.jsonl] [--each N] [--seed N]
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { crc32 } from "node:zlib";
import { seededRandom } from "./random.js";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    counts: { type: "string" },
    // Plays at most this many events of each kind, and counts their mean for the others.
    each: { type: "string", default: "Infinity" },
    seed: { type: "string", default: "1" },
  },
});
const builds = positionals.length > 0 ? positionals : ["dist"];
const CASES = 200;
const CALM = "gpt-4-0613+cot_temp0.2_output";
const randomFor = (name) => seededRandom(crc32(`${flags.seed} ${name}`));

/** `reach` is how many cases a pull request's edit reaches. */
const MONTH = [
  {
    title: "pull requests that change no request",
    times: 28,
    play: (team, name) => pullRequest(team, name, 0),
  },
  {
    title: "harmless edits that reach every case",
    times: 2,
    play: (team, name) => pullRequest(team, name, CASES),
  },
  { title: "the same, accepted", times: 6, play: (team, name) => pullRequest(team, name, CASES, true) },
  {
    title: "harmless edits that reach a fifth",
    times: 2,
    play: (team, name) => pullRequest(team, name, CASES / 5),
  },
  { title: "the same, accepted", times: 2, play: (team, name) => pullRequest(team, name, CASES / 5, true) },
  { title: "nights that may stop early", times: 26, play: (team) => team.check({}) },
  { title: "nights with full samples", times: 4, play: (team) => team.check({ full: true }) },
];

function calmRates(random) {
  const rows = flags.counts
    ? readFileSync(flags.counts, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : [];
  const { passes, samples } = rows.find(({ run }) => run === CALM) ?? {};
  const draw = () =>
    passes
      ? passes[Math.floor(random() * passes.length)] / samples
      : random() < 0.15
        ? random()
        : Number(random() < 0.82);
  return Array.from({ length: CASES }, draw);
}

/** Real harmless edits flip 4% to 9% of the cases, as many up as down. */
function reworded(rates, reach, random) {
  const shuffled = (keep) =>
    rates
      .slice(0, reach)
      .flatMap((rate, at) => (keep(rate) ? { at, order: random() } : []))
      .sort((a, b) => a.order - b.order);
  const [passing, failing] = [shuffled((rate) => rate >= 0.8), shuffled((rate) => rate <= 0.2)];
  const next = [...rates];
  for (const [nth, { at }] of failing.slice(0, Math.round((reach * (0.04 + 0.05 * random())) / 2)).entries())
    [next[at], next[passing[nth].at]] = [rates[passing[nth].at], rates[at]];
  return next;
}

/** Four pushes. Each edits the app's code, and the first and third reword the prompt of `reach` cases. */
async function pullRequest(team, name, reach, isAccepted) {
  for (let push = 0; push < 4; push++) {
    const wording = `${name}, wording ${push >> 1}`;
    team.wordings.set(wording, reworded(team.wordings.get("approved"), reach, randomFor(wording)));
    team.writeApp(wording, reach, `push ${push}`);
    await team.check({ reuse: true });
  }
  if (isAccepted) await team.accept();
}

async function monthUnder(build) {
  const stillgood = await import(pathToFileURL(resolve(build, "index.js")));
  const knowsReuse = "reuse" in JSON.parse(readFileSync(join(build, "suite.schema.json"), "utf8")).properties;
  const wordings = new Map([["approved", calmRates(randomFor("rates"))]]);
  const random = randomFor("model");
  let calls = 0;
  const answer = async (request, response) => {
    const [system, user] = (await json(request)).messages;
    const content = random() < wordings.get(system.content)[Number(user.content)] ? "yes" : "no";
    calls++;
    response.setHeader("content-type", "application/json");
    response.end(
      JSON.stringify({ model: "bench", choices: [{ message: { content }, finish_reason: "stop" }] }),
    );
  };
  const server = createServer((request, response) => void answer(request, response));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));

  const teamIn = (directory) => {
    const open = () => {
      const cases = Array.from({ length: CASES }, (_, number) => ({
        id: `c${number}`,
        number,
        expected: "yes",
      }));
      // The model stands for a hosted one, which is reused by default.
      const settings = {
        name: "month",
        target: { module: "app.mjs" },
        cases,
        ...(knowsReuse && { reuse: true }),
      };
      const suite = stillgood.defineSuite(settings, { directory });
      return [suite, stillgood.openStore(suite)];
    };
    return {
      wordings,
      writeApp: (wording, reach, remark) =>
        writeFileSync(
          join(directory, "app.mjs"),
          `// ${remark}
          export default async ({ vars: { number } }) => {
            const system = number < ${reach} ? ${JSON.stringify(wording)} : "approved";
            const messages = [{ role: "system", content: system }, { role: "user", content: String(number) }];
            const request = { method: "POST", body: JSON.stringify({ model: "bench", messages }) };
            const response = await fetch("http://127.0.0.1:${server.address().port}/v1/chat/completions", request);
            return (await response.json()).choices[0].message.content;
          };`,
        ),
      async check(options) {
        const [suite, store] = open();
        await stillgood.check(suite, await store.loadBaseline(), { store, blame: false, ...options });
      },
      async accept() {
        const [suite, store] = open();
        await stillgood.accept(suite, { store, note: "Reworded" });
      },
    };
  };

  const scratch = mkdtempSync(join(tmpdir(), "stillgood-month-"));
  try {
    const main = mkdtempSync(join(scratch, "main-"));
    teamIn(main).writeApp("approved", 0, "main");
    await teamIn(main).accept();
    rmSync(join(main, ".stillgood/runs"), { recursive: true });
    const totals = [];
    for (const [kind, { times, play }] of MONTH.entries()) {
      const played = Math.min(times, Number(flags.each));
      calls = 0;
      for (let nth = 0; nth < played; nth++) {
        const branch = join(scratch, `${kind}-${nth}`);
        cpSync(main, branch, { recursive: true });
        await play(teamIn(branch), `${kind}-${nth}`);
      }
      totals.push(Math.round((calls * times) / played));
    }
    return [...totals, totals.reduce((a, b) => a + b)];
  } finally {
    server.close().closeAllConnections();
    rmSync(scratch, { recursive: true });
  }
}

const columns = await Promise.all(builds.map(monthUnder));
const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
row(["", ...builds]);
row(["---", ...builds.map(() => "---")]);
for (const [at, title] of [...MONTH.map((kind) => `${kind.times} ${kind.title}`), "calls"].entries())
  row([title, ...columns.map((totals) => totals[at].toLocaleString("en"))]);
row([
  "beside the first",
  ...columns.map((totals) => `${((100 * totals.at(-1)) / columns[0].at(-1)).toFixed(1)}%`),
]);
