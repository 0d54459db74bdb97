/** The files of the repository that some code imports or names. Where the text leaves doubt, it says so. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, posix } from "node:path";
import { isFile, relativePath } from "../common/files.ts";
import { tryJson, valueAt } from "../common/values.ts";
import { localImportsOf, pythonImports, SCRIPT_IMPORT, TYPE_IMPORT } from "../files/imports.ts";
import type { Repository } from "../files/repository.ts";
import { ScriptResolver } from "../files/script-resolver.ts";

const SCRIPT = /\.[cm]?[jt]sx?$/;
const COMPUTED_IMPORT =
  /(?<![.\w])(?:import|require)\((?!\s*(?:"[^"\n]*"|'[^'\n]*')\s*[,)])|import\.meta\.glob|\b(?:import_module|__import__|spec_from_file_location)\(/;
/** Up to the first placeholder, so that `prompts/${name}.md` gives its folder. */
const PATH_LITERAL = /["'`}]([\p{L}\p{N}_.@/()[\] -]{2,200})(?=["'`{*%]|\$\{)/gu;
const PACKAGE_NAME = /^(?:@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/;

export class Dependencies {
  /** False where the code may load files that its text does not name, or is in a language that is not read here. */
  isComplete = true;
  /** Paths start at the root of the repository. */
  readonly #files = new Set<string>();
  readonly #folders = new Set<string>();
  readonly #toRead = new Set<string>();
  readonly #scripts = new ScriptResolver();
  readonly #root: string;
  readonly #home: string;
  readonly #listed: string[];
  readonly #byName: Map<string, string[]>;
  #packages: Map<unknown, string[]> | undefined;

  /** `programs` holds the files that each module or command starts from. They run in `directory`. */
  constructor(programs: readonly string[][], directory: string, repository: Repository) {
    this.#root = realpathSync(repository.root);
    this.#home = realpathSync(directory);
    this.#listed = [...repository.files.keys()];
    this.#byName = Map.groupBy(this.#listed, (path) => posix.basename(path));
    for (const entries of programs) {
      if (!entries.some((path) => SCRIPT.test(path) || path.endsWith(".py"))) this.isComplete = false;
      for (const path of entries) this.#add(path);
    }
    for (const path of this.#toRead) {
      this.#follow(path);
      // Git does not show what an ignored build was made from.
      const name = relativePath(this.#root, path);
      if (SCRIPT.test(name) && !repository.files.has(name) && !this.#isInFolder(name))
        this.isComplete = false;
    }
  }

  has(path: string): boolean {
    return this.#files.has(path) || this.#isInFolder(path);
  }

  /** Whether the code names this very file, and not only a folder or a package that holds it. */
  names(path: string): boolean {
    return this.#files.has(path);
  }

  #isInFolder(path: string): boolean {
    return this.#folders.has(path) || (path.includes("/") && this.#isInFolder(posix.dirname(path)));
  }

  #add(path: string): void {
    if (!isFile(path)) return;
    const real = realpathSync(path);
    for (const name of [path, real].map((one) => relativePath(this.#root, one)))
      // Git lists a linked folder or a submodule as one path.
      for (let part = name; /^[^.]|^\.[^./]/.test(part); part = posix.dirname(part)) this.#files.add(part);
    if (!/[\\/]node_modules[\\/]/.test(real)) this.#toRead.add(real);
  }

  #addFolder(path: string): void {
    const name = relativePath(this.#root, realpathSync(path));
    if (name.startsWith("../") || name.includes("node_modules") || this.#folders.has(name)) return;
    this.#folders.add(name).add(relativePath(this.#root, path));
    for (const file of this.#listed)
      if (
        file.startsWith(`${name}/`) &&
        !/\.(test|spec|config)\.\w+$/.test(file) &&
        isFile(join(this.#root, file))
      )
        this.#toRead.add(realpathSync(join(this.#root, file)));
  }

  #follow(path: string): void {
    if (/\.(sh|rb|php|pl)$/.test(path)) this.isComplete = false;
    if (!SCRIPT.test(path) && !/\.(py|json|ya?ml|toml)$/.test(path)) return;
    const source = readFileSync(path, "utf8");
    if (path.endsWith(".py")) {
      for (const imported of localImportsOf(path, this.#home, this.#scripts)) this.#add(imported);
      // An editable install, or a changed search path, finds a package in any folder.
      for (const module of pythonImports(source))
        for (let name = posix.normalize(module); name !== "./__init__.py" && !name.startsWith(".");) {
          this.#addEndingIn(name);
          name = `${posix.dirname(name.replace(/\/__init__\.py$/, ""))}/__init__.py`;
        }
    } else if (SCRIPT.test(path)) {
      for (const [, name = ""] of source.replace(TYPE_IMPORT, "").matchAll(SCRIPT_IMPORT))
        this.#import(name, path);
      this.#addProjectOf(path);
    } else {
      const [, bases = ""] = /"extends"\s*:\s*("[^"]*"|\[[^\]]*\])/.exec(source) ?? [];
      for (const [, name = ""] of bases.matchAll(/"([^"]+)"/g)) this.#import(name, path);
      // A settings file may name a prompt. A manifest or a large file of data names much else.
      if (source.length < 20_000 && !/(package|[jt]sconfig.*)\.json$/.test(path))
        for (const [name] of source.matchAll(/[\w./-]+\.[a-z]\w*/g)) this.#addNamed(name, path);
      return;
    }
    if (COMPUTED_IMPORT.test(source)) this.isComplete = false;
    for (const [, name = ""] of source.replace(SCRIPT_IMPORT, "").matchAll(PATH_LITERAL))
      this.#addNamed(name, path);
  }

  #addProjectOf(path: string): void {
    try {
      this.#add(this.#scripts.projectOf(path)?.path ?? "");
    } catch {
      this.isComplete = false;
    }
  }

  #import(name: string, importer: string): void {
    if (isBuiltin(name) || /\s/.test(name)) return;
    let file: string | undefined;
    try {
      file = this.#scripts.resolve(name, importer);
    } catch {
      this.isComplete = false;
    }
    if (file) return this.#add(file);
    if (name.startsWith("#")) return this.#importMapped(name, importer);
    const [packageName] = PACKAGE_NAME.exec(name) ?? [];
    if (!packageName) return void (this.isComplete = false);
    // A package of the repository counts whole, since what is imported may be built from any of its files.
    const installed = nearest(dirname(importer), join("node_modules", packageName));
    for (const folder of [...(installed ? [installed] : []), ...this.#packagesNamed(packageName)]) {
      if (realpathSync(folder) === this.#root) this.isComplete = false;
      else this.#addFolder(folder);
    }
  }

  /** Every target that `imports` in package.json gives the name, under any condition. */
  #importMapped(name: string, importer: string): void {
    const manifest = nearest(dirname(importer), "package.json");
    const imports = manifest && valueAt(tryJson(readFileSync(manifest, "utf8")), "imports");
    const leavesOf = (value: unknown): string[] =>
      typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(leavesOf);
    const targets = Object.entries(imports ?? {}).flatMap(([key, value]) => {
      const [start = "", end] = key.split("*");
      if (end === undefined ? key !== name : !name.startsWith(start) || !name.endsWith(end)) return [];
      const rest = name.slice(start.length, name.length - (end?.length ?? 0));
      return leavesOf(value).map((target) => target.replaceAll("*", rest));
    });
    if (targets.length === 0) this.isComplete = false;
    for (const target of targets) if (!target.startsWith("#")) this.#import(target, manifest!);
  }

  #packagesNamed(name: string): string[] {
    this.#packages ??= Map.groupBy(
      (this.#byName.get("package.json") ?? []).map((path) => join(this.#root, path)).filter(isFile),
      (path) => valueAt(tryJson(readFileSync(path, "utf8")), "name"),
    );
    return (this.#packages.get(name) ?? []).map(dirname);
  }

  /** A text in the code may be the path of a file or a folder that it reads. */
  #addNamed(name: string, source: string): void {
    const starts = [dirname(source), dirname(dirname(source)), this.#home, this.#root];
    const names = [name, posix.dirname(name)].filter((one) => /[^./]/.test(one));
    for (const path of starts.flatMap((start) => names.map((one) => join(start, one)))) {
      if (!path.startsWith(this.#root) || !existsSync(path)) continue;
      if (isFile(path)) this.#add(path);
      else if (!existsSync(join(path, posix.basename(name))) && !source.startsWith(path))
        this.#addFolder(path);
    }
    if (name.includes(".") && !SCRIPT.test(name)) this.#addEndingIn(name.replace(/^(\.*\/)+/, ""));
  }

  #addEndingIn(name: string): void {
    for (const path of this.#byName.get(posix.basename(name)) ?? [])
      if (`/${path}`.endsWith(`/${name}`)) this.#add(join(this.#root, path));
  }
}

/** In this folder, or else in the closest above it. */
function nearest(folder: string, name: string): string | undefined {
  if (existsSync(join(folder, name))) return join(folder, name);
  return dirname(folder) === folder ? undefined : nearest(dirname(folder), name);
}
