/** What the user's code is made of, so that an edit to a helper counts as an edit to the target, judge or check. */
import { readFileSync } from "node:fs";
import { dirname, isAbsolute, resolve } from "node:path";
import { isFile } from "../common/files.ts";
import type { ScriptResolver } from "./script-resolver.ts";

export const SCRIPT_IMPORT = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;
/** As for a worker, or a script in another language. */
const SCRIPT_URL = /\bnew URL\(\s*["']([^"'\n]+\.(?:[cm]?[jt]s|py|sh))["'],\s*import\.meta\.url/g;
export const TYPE_IMPORT = /\b(?:import|export) type [^"';=]{0,2000}\bfrom\s*["'].*?["']/g;
/** An installed interpreter differs between machines, and a log is written by the command itself. */
const NOT_CODE = /(^|\/)(node_modules|\.?venv)\/|\.log$/;
const PYTHON_IMPORT = /^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*|.*)/gm;

/** The files that a command runs: any word that names one below its folder, and Python's `-m package.module`. */
export function scriptsOf(command: readonly string[], directory: string): string[] {
  const names = command.flatMap((word, index) => {
    const module = word.replaceAll(".", "/");
    if (command[index - 1] === "-m") return [`${module}.py`, `${module}/__main__.py`];
    // A line for a shell holds words of its own.
    return [word, ...(/\s/.test(word) ? word.split(/[\s;|&"']+/) : []), ...(index > 0 ? [`${word}.js`] : [])];
  });
  return names.filter(
    (name) => !isAbsolute(name) && !NOT_CODE.test(name) && isFile(resolve(directory, name)),
  );
}

/** The local files that a JavaScript, TypeScript or Python file imports. Python also looks in `home`. */
export function localImportsOf(path: string, home: string, scripts: ScriptResolver): string[] {
  const source = readFileSync(path, "utf8");
  const isIn = (ending: RegExp, interpreter: RegExp): boolean =>
    ending.test(path) || interpreter.test(/^#!.*/.exec(source)?.[0] ?? "");
  if (isIn(/\.py$/, /python/)) {
    return pythonImports(source)
      .flatMap((name) => [resolve(dirname(path), name), resolve(home, name)])
      .filter(isFile);
  }
  if (!isIn(/\.[cm]?[jt]sx?$/, /node|tsx|bun|deno/)) return [];
  const named = [...source.replace(TYPE_IMPORT, "").matchAll(SCRIPT_IMPORT), ...source.matchAll(SCRIPT_URL)];
  return named.flatMap(([, name = ""]) => scripts.resolve(name, path) ?? []);
}

/** In `from a import b`, either name may be a file. */
export function pythonImports(source: string): string[] {
  return [...source.matchAll(PYTHON_IMPORT)]
    .flatMap(([, from = "", names = ""]) => {
      const folder =
        from.replace(/^\.+|\./g, (dots, at) => (at > 0 ? "/" : "../".repeat(dots.length - 1))) || ".";
      const inside = names.split(",").flatMap((name) => /\w[\w.]*/.exec(name) ?? []);
      return [folder, ...inside.map((name) => `${folder}/${name.replaceAll(".", "/")}`)];
    })
    .flatMap((module) => [`${module}.py`, `${module}/__init__.py`]);
}
