// The whole job on a copy of the example, with the committed CLI: no install, key or network.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { tidiedUp } from "./demo-edit.js";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "stillgood-demo-"));

function step(story, words, expectedExit) {
  console.log(`\n━━ ${story}\n$ stillgood ${words.join(" ")}\n`);
  const env = { SIMULATED_SEED: story, ...process.env };
  const { status } = spawnSync(process.execPath, [inRepository("dist/cli.js"), ...words], {
    cwd: folder,
    env,
    stdio: "inherit",
  });
  if (status !== expectedExit)
    throw new Error(`The step should exit with ${expectedExit}, but it gave ${status}.`);
}

try {
  cpSync(inRepository("examples/triage"), folder, {
    recursive: true,
    filter: (path) => !path.endsWith(".stillgood"),
  });
  step("1. Run a (simulated) ticket classifier three times, and approve it.", ["accept"], 0);
  step("2. Nothing has changed, so a check passes, and stops early.", ["check"], 0);

  const prompt = join(folder, "prompts/system.md");
  writeFileSync(prompt, tidiedUp(readFileSync(prompt, "utf8")));
  step("3. Someone tidies up four lines of the prompt.", ["check"], 1);
  console.log("\nThe last check failed, as it should, and named the one edit that did harm.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
