// The whole job on a copy of the example, with the committed CLI: no install, key or network.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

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
  step("1. Run a (simulated) ticket classifier three times.", ["calibrate"], 0);
  step("2. Approve the median run as the baseline.", ["promote", "--note", "first baseline"], 0);
  step("3. Nothing has changed, so a check passes, and stops early.", ["check"], 0);

  const prompt = join(folder, "prompts/system.md");
  writeFileSync(
    prompt,
    readFileSync(prompt, "utf8").replace(/- billing: .*/, "- billing: anything about a price or a plan"),
  );
  step("4. Someone tidies up one line of the prompt.", ["check"], 1);
  console.log("\nThe last check failed, as it should: it exited with 1.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
