/** What a judge's or a scorer's code is made of, so that an edit to a helper counts as a changed ruler. */
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isFile } from "../common/files.ts";

const SCRIPT_IMPORT = /\b(?:from|import|require)\s*\(?\s*["'](\.\.?\/[^"'\n]*)["']/g;
const TYPE_IMPORT = /\b(?:import|export) type [^"';=]{0,2000}\bfrom\s*["'].*?["']/g;
const SCRIPT_ENDINGS = ["", ".ts", ".tsx", ".js", ".mjs", ".cjs", ".json", "/index.ts", "/index.js"];
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*|.*)/gm;

/** The local files that a JavaScript, TypeScript or Python file imports. Python also looks in `home`. */
export function localImportsOf(path: string, home: string): string[] {
  if (path.endsWith(".py")) {
    return pythonImports(readFileSync(path, "utf8"))
      .flatMap((name) => [resolve(dirname(path), name), resolve(home, name)])
      .filter(isFile);
  }
  if (!/\.[cm]?[jt]sx?$/.test(path)) return [];
  const source = readFileSync(path, "utf8").replace(TYPE_IMPORT, "");
  return [...source.matchAll(SCRIPT_IMPORT)].flatMap(([, name = ""]) => {
    // TypeScript names another of its files by the .js that it would become.
    const spellings = [...SCRIPT_ENDINGS.map((ending) => name + ending), name.replace(/js$/, "ts")];
    return spellings.map((spelling) => resolve(dirname(path), spelling)).find(isFile) ?? [];
  });
}

/** In `from a import b`, either name may be a file. */
function pythonImports(source: string): string[] {
  return [...source.matchAll(PYTHON_IMPORT)]
    .flatMap(([, from = "", names = ""]) => {
      const folder =
        from.replace(/^\.+|\./g, (dots, at) => (at > 0 ? "/" : "../".repeat(dots.length - 1))) || ".";
      const inside = names.split(",").flatMap((name) => /\w[\w.]*/.exec(name) ?? []);
      return [folder, ...inside.map((name) => `${folder}/${name.replaceAll(".", "/")}`)];
    })
    .flatMap((module) => [`${module}.py`, `${module}/__init__.py`]);
}
