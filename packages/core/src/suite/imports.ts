/** What a judge's or a scorer's code is made of, so that an edit to a helper counts as a changed ruler. */
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isFile } from "../common/files.ts";

const SCRIPT_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"'\n]*)["']/g;
const SCRIPT_ENDINGS = ["", ".ts", ".tsx", ".js", ".mjs", ".cjs", ".json", "/index.ts", "/index.js"];
const PYTHON_IMPORT = /^[ \t]*(?:from|import)[ \t]+\.?(\w[\w.]*)/gm;

/** The files that a JavaScript, TypeScript or Python file imports by a path from its own folder. */
export function localImportsOf(path: string): string[] {
  const found = (pattern: RegExp, spellings: (name: string) => string[]): string[] =>
    [...readFileSync(path, "utf8").matchAll(pattern)].flatMap(
      ([, name = ""]) =>
        spellings(name)
          .map((spelling) => resolve(dirname(path), spelling))
          .find(isFile) ?? [],
    );
  if (/\.[cm]?[jt]sx?$/.test(path)) {
    // TypeScript names another of its files by the .js that it would become.
    return found(SCRIPT_IMPORT, (name) => [
      ...SCRIPT_ENDINGS.map((ending) => name + ending),
      name.replace(/js$/, "ts"),
    ]);
  }
  return path.endsWith(".py")
    ? found(PYTHON_IMPORT, (name) => [".py", "/__init__.py"].map((end) => name.replaceAll(".", "/") + end))
    : [];
}
