/** How a suite names a function of the user's: `app.ts`, `app.ts:name` or `app.py:name`. */
import { dirname, join } from "node:path";
import { isFile } from "../common/files.ts";

export interface ModuleName {
  path: string;
  /** Empty for a default export. */
  name: string;
  isPython: boolean;
}

export function parseModuleName(module: string): ModuleName {
  const [, path = module, name = ""] = /^(.+\.\w+):([\p{ID_Continue}$.]*)$/u.exec(module) ?? [];
  return { path, name, isPython: path.endsWith(".py") };
}

/** The `__init__.py` of each package that a Python file lies in, and the folder that holds the outermost one. */
export function pythonPackagesOf(path: string): { inits: string[]; root: string } {
  const inits: string[] = [];
  let root = dirname(path);
  for (; root !== dirname(root) && isFile(join(root, "__init__.py")); root = dirname(root))
    inits.push(join(root, "__init__.py"));
  return { inits, root };
}
