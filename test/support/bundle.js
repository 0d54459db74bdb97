import { execFileSync, spawnSync } from "node:child_process";
import {
  copyFileSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

/** Git would otherwise copy sample hooks into each repository, and start its housekeeping after each commit or fetch. */
const GIT_CONFIG = `[init]
templateDir =
[maintenance]
auto = false
[receive]
autoGc = false
[core]
fsync = none
`;

/** Tests run today's source as users get it: bundled, in a place with no node_modules. */
export default function bundle() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "stillgood-tests-")));
  execFileSync(process.execPath, ["scripts/bundle.js", join(folder, "action/dist"), "--no-types"], {
    stdio: "inherit",
  });
  for (const path of globSync(join(folder, "action/dist/action*.js"))) removeGitHubPauses(path);
  copyFileSync("action.yml", join(folder, "action/action.yml"));
  mkdirSync(join(folder, "empty"));
  writeFileSync(join(folder, ".gitconfig"), GIT_CONFIG);
  bypassPythonShim(join(folder, "bin"));
  process.env.STILLGOOD_TESTS = folder;
}

/** A version manager's `python3` is a script, which takes several times as long to start as Python itself. */
function bypassPythonShim(bin) {
  const { status, stdout } = spawnSync("python3", ["-c", "import sys; print(sys.executable)"]);
  if (status !== 0 || process.platform === "win32") return;
  mkdirSync(bin);
  symlinkSync(String(stdout).trim(), join(bin, "python3"));
  process.env.PATH = bin + delimiter + process.env.PATH;
}

/** Octokit waits up to three seconds between writes, and before each retry. The fake GitHub needs no such care. */
function removeGitHubPauses(path) {
  const pauses = /\b(minTime|retryAfterBaseValue):\s*(?:[1-3]e3|300)\b/g;
  writeFileSync(path, readFileSync(path, "utf8").replace(pauses, "$1:1"));
}
