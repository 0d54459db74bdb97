import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Tests run today's source as users get it: bundled, in a place with no node_modules. */
export default function bundle() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "stillgood-tests-")));
  execFileSync(process.execPath, ["scripts/bundle.js", join(folder, "action/dist"), "--no-types"], {
    stdio: "inherit",
  });
  copyFileSync("action.yml", join(folder, "action/action.yml"));
  mkdirSync(join(folder, "empty"));
  process.env.STILLGOOD_TESTS = folder;
}
