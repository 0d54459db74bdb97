import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { snippets } from "./support/docs.ts";
import { example, git, project, ROOT, start } from "./support/project.ts";
import { IS_THOROUGH } from "./support/thorough.ts";

async function succeed(folder, command, ...words) {
  const { code, stdout, stderr } = await start(command, words, {
    cwd: folder.directory,
    env: { ...process.env, SIMULATED_SEED: "1" },
  });
  if (code !== 0) throw new Error(`${command} ${words.join(" ")} exited with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

/** A repository of its own, with the files that this one has now. */
function snapshot() {
  const clone = project();
  const files = git(ROOT, ["ls-files", "--cached", "--others", "--exclude-standard", "-z"])
    .split("\0")
    .filter(Boolean);
  const deleted = git(ROOT, ["ls-files", "--deleted", "-z"]).split("\0");
  for (const file of files.filter((one) => !deleted.includes(one)))
    cpSync(join(ROOT, file), clone.path(file));
  // npm would first install these in its own clone. That takes half a minute, and tests only what `npm ci` has.
  const { devDependencies: _tools, workspaces: _all, ...manifest } = JSON.parse(clone.read("package.json"));
  if (!IS_THOROUGH) clone.write({ "package.json": manifest });
  clone.git("init");
  clone.commit();
  return clone.directory;
}

async function installedFrom(source) {
  const app = example("triage").write({ "package.json": { type: "module" } });
  await succeed(app, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", await source(app));
  return app;
}

let packed;
const fromTarball = () =>
  (packed ??= installedFrom(
    async (app) => `./${(await succeed(app, "npm", "pack", "--silent", ROOT)).trim()}`,
  ));

test("installed from a git URL, the command runs, and the files are those of a packed tarball", async () => {
  const [app, other] = await Promise.all([installedFrom(() => `git+file://${snapshot()}`), fromTarball()]);
  expect(await succeed(app, app.path("node_modules/.bin/stillgood"), "run")).toMatch("triage");
  const dist = "node_modules/stillgood/dist";
  await succeed(app, "git", "diff", "--no-index", "--stat", "--exit-code", app.path(dist), other.path(dist));
}, 300_000);

test("installed from a packed tarball, the command does the main job, Jest and Vitest load it, and the library's examples type-check and run", async () => {
  const app = await fromTarball();
  const stillgood = (command) => succeed(app, app.path("node_modules/.bin/stillgood"), command);
  await stillgood("calibrate");
  await stillgood("promote");
  expect(await stillgood("check")).toMatch("is still good");

  const inTest = `test("still good", async () => {
      const suite = await loadSuite();
      const baseline = await openStore(suite).loadBaseline();
      expect(await check(suite, baseline)).toBeStillGood();
      const unguarded = await check(suite);
      expect(() => expect(unguarded).toBeStillGood()).toThrow("has no baseline");
    }, 60_000);`;
  app.write({
    "a.test.cjs": `const { check, loadSuite, openStore } = require("stillgood");\nrequire("stillgood/matchers");\n${inTest}`,
    "b.test.mjs": `import { check, loadSuite, openStore } from "stillgood";\nimport { toBeStillGood } from "stillgood/matchers";
        const { expect, test } = await import(${JSON.stringify(join(ROOT, "node_modules/vitest/dist/index.js"))});\nexpect.extend({ toBeStillGood });\n${inTest}`,
  });
  await succeed(app, join(ROOT, "node_modules/.bin/jest"), "--testRegex", "a.test.cjs");
  await succeed(app, join(ROOT, "node_modules/.bin/vitest"), "run", "b.test");

  const programs = snippets("ts").map(([, code], index) => [`program${index}.ts`, code]);
  const typo =
    'import { defineSuite } from "stillgood";\n// @ts-expect-error\nexport default () => defineSuite({ nmae: "x" });';
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: ["node"] };
  app.write({ ...Object.fromEntries(programs), "typo.ts": typo, "tsconfig.json": { compilerOptions } });
  symlinkSync(join(ROOT, "node_modules/@types"), app.path("node_modules/@types"));
  await succeed(app, join(ROOT, "node_modules/typescript/bin/tsc"));
  for (const [name] of programs)
    expect(await succeed(app, process.execPath, name.replace(".ts", ".js"))).toMatch("is still good");
}, 300_000);
