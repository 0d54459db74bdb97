import { mkdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "@jest/globals";
import * as fc from "fast-check";
import { project } from "../../../../test/support/project.ts";
import { numbered } from "../../../../test/support/suites.ts";
import { runsOf } from "../../../../test/support/thorough.ts";
import { loadSuite } from "../suite/load.ts";
import { changeSince } from "../store/change-since.ts";
import { openStore } from "../store/store.ts";
import { isAffectedBy } from "./relevance.ts";

/** Each way to depend on a file gives the line that does so, the next module, and whatever else it needs. */
const LINKS = {
  relative: (n) => [`import "./m${n}.js";`, `m${n}.ts`],
  folder: (n) => [`export * from "./d${n}";`, `d${n}/index.ts`],
  required: (n) => [`require("./m${n}.cjs");`, `m${n}.cjs`],
  lazy: (n) => [`await import("./m${n}.mjs");`, `m${n}.mjs`],
  computed: (n) => [`await import("./" + ["m", ${n}].join("") + ".mjs");`, `m${n}.mjs`],
  workspace: (n) => [
    `import "@acme/p${n}";`,
    `/packages/p${n}/index.js`,
    { [`packages/p${n}/package.json`]: { name: `@acme/p${n}` } },
  ],
  mapped: (n) => [`import "#lib/m${n}";`, `/app/lib/m${n}.js`],
  aliased: (n) => [`import "~/m${n}";`, `/shared/m${n}.ts`],
};
const READS: ((n: number) => [string, object])[] = [
  () => ["", {}],
  (n) => [`readFileSync("../texts/t${n}.md");`, { [`texts/t${n}.md`]: "text" }],
  (n) => ["readFileSync(`../prompts" + n + "/${name}.md`);", { [`prompts${n}/a.md`]: "text" }],
];

function appOf(steps) {
  const files = {
    "app/package.json": { imports: { "#lib/*": { default: "./lib/*.js" } } },
    "app/tsconfig.json": { extends: "../config/base.json" },
    "config/base.json": { compilerOptions: { paths: { "~/*": ["../shared/*"] } } },
    "pnpm-lock.yaml": "",
  };
  let current = "app/main.ts";
  steps.forEach(([kind, read], n) => {
    const isUsable = current.startsWith("app/") || !["mapped", "aliased"].includes(kind);
    const [line, next, more] = LINKS[isUsable ? kind : "relative"](n);
    const [reading, texts] = READS[read](n);
    Object.assign(files, more, texts, { [current]: `${line}\n${reading}\n` });
    current = next.startsWith("/") ? next.slice(1) : current.replace(/[^/]+$/, next);
  });
  return { ...files, [current]: "export {};\n" };
}

function repositoryWith(files, target = { module: "main.ts" }) {
  const folder = project({
    ...files,
    ".gitignore": "node_modules\n",
    "app/stillgood.yaml": { name: "demo", watch: [], target, cases: numbered(1) },
    "README.md": "Hello",
    "other/page.js": "",
  });
  mkdirSync(folder.path("node_modules/@acme"), { recursive: true });
  for (const [, name] of Object.keys(files)
    .join()
    .matchAll(/packages\/(\w+)\/package.json/g))
    symlinkSync(`../../packages/${name}`, folder.path(`node_modules/@acme/${name}`));
  folder.git("init");
  folder.commit();
  return folder;
}

async function isSkipped(folder) {
  const suite = await loadSuite(folder.path("app/stillgood.yaml")).catch(() => undefined);
  if (!suite) return false;
  const { root, changed } = changeSince(openStore(suite), suite.file, "main");
  return !isAffectedBy(suite, root, changed);
}

test("no edit, deletion or rename of a file that a generated app depends on is skipped", async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(LINKS)), fc.nat(2)), {
    minLength: 3,
    maxLength: 5,
  });
  await fc.assert(
    fc.asyncProperty(
      steps,
      fc.nat(),
      fc.constantFrom("edit", "delete", "rename"),
      async (chosen, nth, action) => {
        const files = appOf(chosen);
        const folder = repositoryWith(files);
        const names = Object.keys(files);
        const suite = await loadSuite(folder.path("app/stillgood.yaml"));
        expect(names.filter((name) => !isAffectedBy(suite, folder.directory, [name]))).toEqual([]);
        const name = names[nth % names.length];
        if (action === "edit") folder.edit(name, /$/, "\n");
        else if (action === "delete") rmSync(folder.path(name));
        else renameSync(folder.path(name), folder.path(`${name}.old`));
        expect(await isSkipped(folder)).toBe(false);
      },
    ),
    { seed: 24, numRuns: runsOf(18), endOnFailure: true },
  );
});

test("a change to other files is skipped, unless the code may load any file", async () => {
  const plain = repositoryWith(
    appOf([
      ["mapped", 1],
      ["aliased", 2],
      ["workspace", 0],
    ]),
  );
  expect(await isSkipped(plain.write({ "README.md": "Hi", "other/page.js": "1" }))).toBe(true);
  const opaque = repositoryWith({}, { command: ["npm", "start"] });
  expect(await isSkipped(opaque.write({ "README.md": "Hi" }))).toBe(true);
  expect(await isSkipped(opaque.write({ "other/page.js": "1" }))).toBe(false);
});

test("a Python package counts wherever it lies", async () => {
  const files = {
    "app/main.py": "from bot.rules import all\n",
    "src/bot/__init__.py": "",
    "src/bot/rules.py": "",
  };
  const folder = repositoryWith(files, { command: ["python3", "main.py"] });
  const suite = await loadSuite(folder.path("app/stillgood.yaml"));
  const counts = (path) => isAffectedBy(suite, folder.directory, [path]);
  expect(["src/bot/__init__.py", "src/bot/rules.py", "other/page.js"].map(counts)).toEqual([
    true,
    true,
    false,
  ]);
});
