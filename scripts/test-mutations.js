// Applies each mutation to a copy of the repository, and fails if the tests still pass.
// npm run test:mutations -- [TEXT]
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import mutations from "./mutations.js";

/** The quickest first, since one failure is enough. */
const TESTS = [
  ["src/gate/", "grader.test", "inputs.test"],
  ["spellings.test", "use-cases/check.test", "judges.test", "earned-green/lost"],
];

const copy = mkdtempSync(join(tmpdir(), "stillgood-mutations-"));
const files = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard"], {
  encoding: "utf8",
});
for (const file of files.trim().split("\n")) cpSync(file, join(copy, file));
// The links to our own packages are relative, so their copies lead into the copy.
for (const folder of globSync(["node_modules", "packages/*/node_modules"], {
  onlyDirectories: true,
  expandDirectories: false,
}))
  cpSync(folder, join(copy, folder), { recursive: true, verbatimSymlinks: true });

const testsPass = () =>
  TESTS.every((names) => spawnSync("npm", ["test", "--", "--bail=1", ...names], { cwd: copy }).status === 0);

try {
  if (!testsPass()) throw new Error("The tests fail with no mutation.");
  for (const [file, changes] of Object.entries(mutations)) {
    const path = join(copy, "packages/core/src", file);
    const source = readFileSync(path, "utf8");
    for (const [from, to] of changes.filter(([text]) => `${file} ${text}`.includes(process.argv[2] ?? ""))) {
      writeFileSync(
        path,
        source.replace(from, () => to),
      );
      const fate = !source.includes(from) ? "OUTDATED" : testsPass() ? "SURVIVED" : "caught";
      console.log(`${fate}\t${file}: ${from} → ${to}`);
      if (fate !== "caught") process.exitCode = 1;
    }
    writeFileSync(path, source);
  }
} finally {
  rmSync(copy, { recursive: true });
}
