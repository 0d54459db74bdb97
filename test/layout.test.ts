/** Cycles between files are the linter's to find. This holds the folders to the order of the map in CONTRIBUTING.md. */
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "@jest/globals";
import { globSync } from "tinyglobby";
import { ROOT } from "./support/project.ts";

const SOURCE = join(ROOT, "packages/core/src");
const map = /## A map of the code[^]*?(?=\n## )/.exec(readFileSync(join(ROOT, "CONTRIBUTING.md"), "utf8"))[0];
const rows = [...map.matchAll(/^\| (`.*?) +\|/gm)].map(([, cell]) => cell.match(/[\w-]+/g));
const rowOf = (path) => rows.findIndex((folders) => folders.includes(path.split("/")[0]));
const files = globSync("*/**/*.{ts,tsx}", { cwd: SOURCE, ignore: ["**/*.test.ts"] });

test("the map names each of core's folders", () => {
  expect(new Set(rows.flat())).toEqual(new Set(files.map((file) => file.split("/")[0])));
});

test("a folder imports only from those above it, types included", () => {
  const upward = files.flatMap((file) =>
    [...readFileSync(join(SOURCE, file), "utf8").matchAll(/(?:from |import\(?\s*)"(\.[^"]*)"/g)]
      .map(([, path]) => posix.join(posix.dirname(file), path))
      .filter((path) => path.split("/")[0] !== file.split("/")[0])
      .filter((path) => rowOf(path) < 0 || rowOf(path) >= rowOf(file))
      .map((path) => `${file} imports ${path}`),
  );
  expect(upward).toEqual([]);
});
