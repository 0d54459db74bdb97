/** Loads code that is written for a compiler or a bundler. Each file is treated as its own `tsconfig.json` says. */
import { isBuiltin } from "node:module";
import { createJiti } from "jiti/static";
import { ScriptResolver, TYPESCRIPT_FILE } from "../../files/script-resolver.ts";
import { compile } from "./compile.ts";

type Import = (name: string, ...rest: unknown[]) => unknown;

const INSTALLED = /[\\/]node_modules[\\/]/;
/** What only a bundler gives a meaning to, and that has no bearing on a reply. */
const FOR_BUNDLERS = /^(server|client)-only$|\.(css|scss|sass|less)$/;
const NOTHING = "stillgood:nothing";
const RESOLVING = "stillgood.resolving";
/** jiti has one set of aliases for all files, so each file wraps the two functions that jiti gives it to import with. */
const PROLOGUE = `[require, jitiImport] = [require, jitiImport].map((load) => globalThis[Symbol.for("${RESOLVING}")](load, __filename));`;

export function importSource(path: string, isDefaultWanted: boolean): Promise<unknown> {
  const resolver = new ScriptResolver();
  const locate = (name: string, importer: string): string =>
    FOR_BUNDLERS.test(name) ? NOTHING : isBuiltin(name) ? name : (resolver.resolve(name, importer) ?? name);
  const resolving = (load: Import, importer: string): Import =>
    Object.assign((name: string, ...rest: unknown[]) => load(locate(String(name), importer), ...rest), load);
  Object.assign(globalThis, { [Symbol.for(RESOLVING)]: resolving });

  const plain = createJiti(path, { fsCache: false });
  const jiti = createJiti(path, {
    fsCache: false,
    extensions: [...plain.options.extensions!, ".jsx"],
    virtualModules: { [NOTHING]: {} },
    transform(file) {
      const { source, filename = "" } = file;
      const isOwn = !INSTALLED.test(filename);
      if (!isOwn && !TYPESCRIPT_FILE.test(filename)) return { code: plain.transform(file) };
      const options = isOwn ? resolver.projectOf(filename)?.config.compilerOptions : undefined;
      const code = plain.transform({ ...file, source: compile(source, filename, options), ts: false });
      return { code: isOwn ? code.replace(/^(\/\/ #!.*\n)?(\s*"use strict";)?/, `$&${PROLOGUE}`) : code };
    },
  });
  return jiti.import(path, isDefaultWanted ? { default: true } : {});
}
