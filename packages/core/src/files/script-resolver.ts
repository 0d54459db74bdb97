/** Finds the file that an import names. The loader and the hashes share it, so that what runs is what is hashed. */
import { dirname, join, resolve } from "node:path";
import {
  createFilesMatcher,
  createPathsMatcher,
  parseTsconfig,
  type TsConfigJsonResolved,
} from "get-tsconfig";
import { messageOf, StillgoodError } from "../common/errors.ts";
import { isFile, shown } from "../common/files.ts";

export const TYPESCRIPT_FILE = /\.[cm]?tsx?$/;
const CONFIG_NAMES = ["tsconfig.json", "jsconfig.json"];
const ENDINGS = [".ts", ".tsx", ".js", ".mjs", ".cjs", ".json", ".jsx", ".mts", ".cts"];

/** One `tsconfig.json`, with all that it extends. */
interface Project {
  path: string;
  config: TsConfigJsonResolved;
  includes: (file: string) => unknown;
  aliased: ((name: string) => string[]) | null;
}

export class ScriptResolver {
  readonly #projects = new Map<string, Project>();
  readonly #owners = new Map<string, Project | undefined>();

  /** The file that a relative path or an alias names. Undefined for a package, and for a file that is not there. */
  resolve(name: string, importer: string): string | undefined {
    const places = isRelative(name)
      ? [resolve(dirname(importer), name)]
      : (this.projectOf(importer)?.aliased?.(name) ?? []);
    return places.flatMap(spellingsOf).find(isFile);
  }

  /** The nearest project, or one that it refers to, that includes a file. A file that none includes gets the nearest. */
  projectOf(file: string): Project | undefined {
    if (!this.#owners.has(file)) this.#owners.set(file, this.#findProject(file));
    return this.#owners.get(file);
  }

  #findProject(file: string): Project | undefined {
    const configs = configsAbove(dirname(file));
    const [nearest] = configs;
    if (!nearest) return undefined;
    // JavaScript runs without its project, so only TypeScript is stopped by one that cannot be read.
    const fallback = TYPESCRIPT_FILE.test(file) ? this.#read(nearest) : this.#readIfSound(nearest);
    const seen = new Set<string>();
    const search = (paths: string[]): Project | undefined => {
      for (const path of paths) {
        const project = seen.has(path) ? undefined : this.#readIfSound(path);
        seen.add(path);
        const owner =
          project && (search(referencesOf(project)) ?? (project.includes(file) ? project : undefined));
        if (owner) return owner;
      }
      return undefined;
    };
    // A project further up counts only where the nearest holds no options itself, as when it just lists references.
    const hasOptions = Object.keys(fallback?.config.compilerOptions ?? {}).length > 0;
    return search(hasOptions ? [nearest] : configs) ?? fallback;
  }

  #read(path: string): Project {
    const project = this.#projects.get(path) ?? readProject(path);
    this.#projects.set(path, project);
    return project;
  }

  /** Another part of a monorepo may extend a file that has not been installed or generated here. */
  #readIfSound(path: string): Project | undefined {
    try {
      return this.#read(path);
    } catch {
      return undefined;
    }
  }
}

function isRelative(name: string): boolean {
  return /^\.\.?(\/|$)/.test(name);
}

/** TypeScript also names a file by the `.js` that it would become. */
function spellingsOf(place: string): string[] {
  return [
    place,
    ...ENDINGS.map((ending) => place + ending),
    ...ENDINGS.map((ending) => join(place, `index${ending}`)),
    place.replace(/\.([cm]?)js$/, ".$1ts"),
    place.replace(/\.jsx?$/, ".tsx"),
  ];
}

/** The nearest comes first. */
function configsAbove(directory: string): string[] {
  const own = CONFIG_NAMES.map((name) => join(directory, name)).filter(isFile);
  return dirname(directory) === directory ? own : [...own, ...configsAbove(dirname(directory))];
}

function referencesOf({ path, config }: Project): string[] {
  return (config.references ?? [])
    .map((reference) => resolve(dirname(path), reference.path))
    .map((place) => (isFile(place) ? place : join(place, "tsconfig.json")));
}

function readProject(path: string): Project {
  try {
    const config = parseTsconfig(path);
    const withJavaScript = { ...config, compilerOptions: { ...config.compilerOptions, allowJs: true } };
    return {
      path,
      config,
      includes: createFilesMatcher({ path, config: withJavaScript }),
      aliased: createPathsMatcher({ path, config }),
    };
  } catch (error) {
    throw new StillgoodError(
      "bad-suite",
      `${shown(path)}: cannot be read (${messageOf(error)}). Mend it, or install the package that it extends.`,
    );
  }
}
