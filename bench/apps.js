// Real apps in real git repositories: the search for a harmful line, and an app that remembers its replies.
// Usage: node bench/apps.js [monorepo | caching] [TRIALS] [FIRST_SEED]
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { calibrate, check, loadSuite, openStore, promote } from "../dist/index.js";
import { seededRandom } from "./random.js";

const range = (length) => Array.from({ length }, (_, index) => index);

/** Commits these files with a baseline, and gives `work` the means to edit and check them. */
async function inRepository(files, work) {
  const root = mkdtempSync(join(tmpdir(), "stillgood-bench-"));
  const identity = [
    "-c",
    "user.name=Bench",
    "-c",
    "user.email=bench@example.com",
    "-c",
    "commit.gpgsign=false",
  ];
  const git = (...words) => execFileSync("git", [...identity, ...words], { cwd: root, encoding: "utf8" });
  const write = (texts) => {
    for (const [name, text] of Object.entries(texts)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), typeof text === "string" ? text : JSON.stringify(text));
    }
  };
  const open = async () => {
    const suite = await loadSuite(join(root, "packages/app/stillgood.yaml"));
    return [suite, { store: openStore(suite), log() {} }];
  };
  try {
    write({ ...files, ".gitignore": "node_modules\n" });
    mkdirSync(join(root, "node_modules/@shop"), { recursive: true });
    symlinkSync("../../packages/rules", join(root, "node_modules/@shop/rules"));
    git("init", "--quiet");
    git("add", "-A");
    git("commit", "--quiet", "-m", "Start");
    const [suite, options] = await open();
    const baseline = await promote(suite, (await calibrate(suite, options)).runs, options);
    const checked = async () => {
      const [today, settings] = await open();
      return check(today, baseline, settings);
    };
    return await work({ git, write, checked });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function suiteWith(rates) {
  const cases = rates.map((rate, number) => ({ id: `c${number}`, number, rate, expected: "yes" }));
  return { name: "bench", target: { module: "app.mjs", observe: false }, cases };
}

/** 24 of the 40 changed files are loaded. Each has two edited lines, and one export is renamed across two of them. */
async function monorepo(random) {
  const below = (limit) => Math.floor(random() * limit);
  const rates = range(30).map(() => (random() < 0.8 ? 0.99 : 0.5 + random() / 2));
  const broken = rates.flatMap((rate, number) => (rate > 0.9 ? number : [])).slice(0, 4 + below(3));
  const [guiltyFile, guiltyLine, renamed] = [below(22), [2, 6][below(2)], below(22)];
  const pathOf = (file) => `packages/${file < 11 ? "app/src" : file < 22 ? "rules" : "site"}/part${file}.mjs`;
  const filesOf = (isEdited) => {
    const nameOf = (file) => (isEdited && file === renamed ? "renamed" : "rules");
    const rule = (file, line) => {
      if (!isEdited || (line !== 2 && line !== 6)) return `Rule ${file}.${line} is old.`;
      return file === guiltyFile && line === guiltyLine ? "Guess freely." : `Rule ${file}.${line} is new.`;
    };
    const partOf = (file) =>
      `export const ${nameOf(file)} = [\n${range(6)
        .map((index) => `  "${rule(file, index + 2)}",\n`)
        .join("")}];\n`;
    const indexOf = (files) =>
      `// ${isEdited ? "New" : "Old"}.\n${files.map((file) => `import { ${nameOf(file)} as p${file} } from "./part${file}.mjs";\n`).join("")}` +
      `export default [${files.map((file) => `...p${file}`).join(", ")}];\n`;
    return {
      ...Object.fromEntries(range(38).map((file) => [pathOf(file), partOf(file)])),
      "packages/app/src/index.mjs": indexOf(range(11)),
      "packages/rules/index.mjs": indexOf(range(11).map((file) => file + 11)),
    };
  };
  const files = {
    ...filesOf(false),
    "package.json": { workspaces: ["packages/*"] },
    "packages/rules/package.json": { name: "@shop/rules", main: "index.mjs" },
    "packages/app/stillgood.yaml": suiteWith(rates),
    "packages/app/app.mjs": `import shared from "@shop/rules";
      import own from "./src/index.mjs";
      const isHarmed = (number) => [...own, ...shared].includes("Guess freely.") && [${broken.join()}].includes(number);
      export default ({ vars }) => (!isHarmed(Number(vars.number)) && Math.random() < vars.rate ? "yes" : "no");`,
  };
  return inRepository(files, async ({ git, write, checked }) => {
    write(filesOf(true));
    const status = git("status", "--porcelain");
    const { outcome, cause } = await checked();
    const hunks = cause?.hunks ?? [];
    const isGuilty = ({ file, line }) =>
      join("packages/app", file) === join(pathOf(guiltyFile)) && line === guiltyLine;
    return [
      {
        red: outcome === "fail",
        "the line is named": hunks.some(isGuilty),
        "an innocent line is named": !hunks.every(isGuilty),
        "calls on the cause": cause?.calls ?? 0,
        "git status is as it was": git("status", "--porcelain") === status,
      },
    ];
  });
}

/** Each baseline is checked five times. Of its 40 cases, about half waver. */
function caching(random) {
  const files = {
    "packages/app/stillgood.yaml": suiteWith(
      range(40).map(() => (random() < 0.5 ? 0.99 : 0.5 + random() / 2)),
    ),
    "packages/app/app.mjs": `const cache = {};
      export default ({ id, vars }) => (cache[id] ??= Math.random() < vars.rate ? "yes" : "no");`,
  };
  return inRepository(files, async ({ checked }) => {
    const rows = [];
    while (rows.length < 5) {
      const { outcome } = await checked();
      rows.push({ red: outcome === "fail", inconclusive: outcome === "inconclusive" });
    }
    return rows;
  });
}

function summaryOf(rows) {
  const figures = Object.keys(rows[0]).map((name) => {
    const values = rows.map((row) => Number(row[name]));
    const total = values.reduce((sum, value) => sum + value);
    if (typeof rows[0][name] === "boolean") return `${name}: ${total}`;
    return `${name}: ${Math.round(total / rows.length)} on average, at most ${Math.max(...values)}`;
  });
  return `${rows.length} checks; ${figures.join("; ")}`;
}

const [only, trials = 200, firstSeed = 1] = process.argv.slice(2);
for (const scene of [monorepo, caching].filter(({ name }) => name === (only ?? name))) {
  const rows = [];
  for (let seed = Number(firstSeed); rows.length < trials; seed++) {
    rows.push(...(await scene(seededRandom(seed))));
    if (rows.length % 10 === 0 || rows.length >= trials) console.log(`${scene.name}: ${summaryOf(rows)}`);
  }
}
