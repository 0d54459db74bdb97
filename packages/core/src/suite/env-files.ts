/** Finds the env files that the user's own code may load keys from. They are read only to learn what to blank. */
import { type Dirent, readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { isFile, parseDotenv, relativePath, repositoryRoot } from "../common/files.ts";
import type { Environment } from "../targets/target.ts";

export interface EnvFile {
  /** From the suite's folder. */
  path: string;
  variables: Environment;
}

const ENV_FILE = /^\.(?:env(?:rc|[._-].*)?|dev\.vars(?:\..*)?|flaskenv)$|\.env$/;
/** These hold placeholders such as `your-api-key`, which a right answer may quote. */
const EXAMPLE = /(?:^|[._-])(?:example|sample|template|dist)(?:\.|$)/;
const NOT_THE_USERS =
  /^(?:node_modules|\.git|\.stillgood|__pycache__|\.next|\.cache|\.yarn|\.pnpm-store|\.terraform)$/;
/** Python's environments and many tools' caches are known by one of these files, whatever their folder is called. */
const MARKS_GENERATED = new Set(["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"]);
/** A folder outside any repository may be a whole home folder. */
const DEPTH_WITHOUT_REPOSITORY = 2;

/** Those beside the suite come first, then those at the repository's root, then all others. */
export function envFilesAround(directory: string): EnvFile[] {
  const root = repositoryRoot(directory);
  const paths = new Set([
    ...pathsBelow(directory, 0, true),
    ...pathsBelow(root ?? directory, root ? Infinity : DEPTH_WITHOUT_REPOSITORY, true),
  ]);
  return [...paths].map((path) => ({ path: relativePath(directory, path), variables: variablesIn(path) }));
}

function pathsBelow(folder: string, depth: number, isTop = false): string[] {
  const entries = entriesOf(folder);
  if (!isTop && entries.some(({ name }) => MARKS_GENERATED.has(name))) return [];
  const own = entries.filter(({ name }) => ENV_FILE.test(name) && !EXAMPLE.test(name));
  const folders =
    depth > 0 ? entries.filter((one) => one.isDirectory() && !NOT_THE_USERS.test(one.name)) : [];
  const pathOf = ({ name }: Dirent): string => (folder.endsWith(sep) ? folder : folder + sep) + name;
  return [...own.map(pathOf), ...folders.flatMap((one) => pathsBelow(pathOf(one), depth - 1))];
}

// What we may not read, the user's code cannot read either, so it holds nothing that could leak.
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function variablesIn(path: string): Environment {
  try {
    return isFile(path) ? parseDotenv(readFileSync(path, "utf8")) : {};
  } catch {
    return {};
  }
}
