// Runs the tests that need recorded model output: npm run test:data -- FOLDER
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

const [folder, ...words] = process.argv.slice(2);
if (!folder) throw new Error("Name the folder of recorded data: npm run test:data -- FOLDER");
const { status } = spawnSync("npm", ["test", "--silent", "--", ...words], {
  stdio: "inherit",
  env: { ...process.env, STILLGOOD_DATA: resolve(folder) },
});
process.exitCode = status ?? 1;
