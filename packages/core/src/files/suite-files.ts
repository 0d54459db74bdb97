import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { Attachment, mediaTypeOf } from "../common/attachment.ts";
import { StillgoodError } from "../common/errors.ts";
import { isFile, isInside, readText, relativePath, repositoryRoot, shown } from "../common/files.ts";
import { git } from "../common/git.ts";
import type { TextSource } from "../common/schema.ts";
import { hashOf, isRecord } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { localImportsOf, scriptsOf } from "./imports.ts";
import { parseModuleName, pythonPackagesOf } from "./module-name.ts";
import { ScriptResolver, TYPESCRIPT_FILE } from "./script-resolver.ts";
import { parseYaml } from "./yaml.ts";
import picomatch from "picomatch";

const NEVER_MATCHED = ["**/node_modules/**", "**/.stillgood/**"];

const MEDIA_NAME = /\.(png|jpe?g|webp|gif|pdf|bmp|tiff?|heic|avif|mp[34]|wav|docx|xlsx)$/i;
const MOST_ATTACHMENT_MIB = 20;

interface Code {
  module?: string;
  command?: string[];
  function?: unknown;
}

/** Reads the files that a suite names, and remembers them: a change to any of them can change its result. */
export class SuiteFiles {
  readonly directory: string;
  /** Paths and globs, relative to the suite. */
  readonly used = new Set<string>();
  /** For each module or command, the absolute paths of the files that it starts from. A command may name none. */
  readonly programs: string[][] = [];
  readonly #scripts = new ScriptResolver();
  readonly #codeHashes = new Map<string, string | undefined>();
  readonly #attachments = new Map<string, Attachment>();
  readonly #cache = new Map<string, string>();

  constructor(directory: string) {
    this.directory = directory;
  }

  /** The absolute path of a file that must exist. */
  locate(path: string): string {
    const absolute = resolve(this.directory, path);
    if (!existsSync(absolute)) {
      const hint = /\s|\{\{/.test(path) ? 'To give the text itself, write { text: "…" }.' : "Check the path.";
      throw new StillgoodError(
        "bad-suite",
        `${quote(path)}: no such file in the folder ${quote(shown(this.directory), 300)}. ${hint}`,
      );
    }
    this.used.add(relativePath(this.directory, absolute));
    return absolute;
  }

  text(source: TextSource): string {
    if (typeof source !== "string")
      return "text" in source
        ? source.text
        : source.trim
          ? this.text(source.file).trim()
          : this.text(source.file);
    const text = this.#cache.get(source) ?? readText(this.locate(source));
    this.#cache.set(source, text);
    return text;
  }

  /** What a case's `{ file }` holds: text, or an image or a PDF. */
  value(path: string, trim: boolean, place: string): string | Attachment {
    if (!this.#cache.has(path) && !this.#attachments.has(path) && isFile(this.locate(path))) {
      const refuse = (problem: string): StillgoodError =>
        new StillgoodError("bad-suite", `${place}: ${quote(path)} ${problem}`);
      const absolute = this.locate(path);
      const isHuge = statSync(absolute).size > MOST_ATTACHMENT_MIB * 2 ** 20;
      if (isHuge && MEDIA_NAME.test(path))
        throw refuse(`is over the limit of ${MOST_ATTACHMENT_MIB} MiB. Make it smaller.`);
      const bytes = isHuge ? Buffer.alloc(0) : readFileSync(absolute);
      const mediaType = mediaTypeOf(bytes);
      if (mediaType) this.#attachments.set(path, new Attachment(absolute, mediaType, bytes));
      else if (MEDIA_NAME.test(path) || (bytes.includes(0) && !isUtf8(bytes)))
        throw refuse("is neither UTF-8 text nor a PNG, JPEG, WebP, GIF or PDF. Save it as one of those.");
    }
    return this.#attachments.get(path) ?? this.text({ file: path, trim });
  }

  object(source: string | Record<string, unknown>): Record<string, unknown> {
    if (typeof source !== "string") return source;
    const { value } = parseYaml(this.text(source), source);
    if (!isRecord(value)) throw new StillgoodError("bad-suite", `${source}: must hold an object.`);
    return value;
  }

  /** A case's `{ file }`. Its text goes to the model and into reports, so it must come from the repository. */
  locateCaseFile(path: string, caseDirectory: string, place: string): string {
    const beside = resolve(caseDirectory, path);
    const absolute = this.locate(existsSync(beside) ? beside : path);
    if (!isInside(repositoryRoot(this.directory) ?? this.directory, absolute)) {
      throw new StillgoodError(
        "bad-suite",
        `${place}: ${quote(path)} lies outside the repository. Move it inside.`,
      );
    }
    return relativePath(this.directory, absolute);
  }

  /** The files that a path or glob names, relative to the suite. */
  matching(pattern: string, excluded: readonly string[] = []): string[] {
    this.used.add(pattern);
    const ignore = [...NEVER_MATCHED, ...excluded];
    // A file's own name comes first: `cases (1).csv` is no glob.
    const found = isFile(resolve(this.directory, pattern))
      ? []
      : globSync(literalParentheses(pattern), { cwd: this.directory, ignore }).sort();
    return found.length > 0 ? found : [relativePath(this.directory, this.locate(pattern))];
  }

  /** Whether `matching` would find this file, were it there. */
  wouldMatch(pattern: string, absolute: string): boolean {
    const glob = posix.normalize(literalParentheses(pattern));
    return picomatch.isMatch(relativePath(this.directory, absolute), glob, { ignore: NEVER_MATCHED });
  }

  /** The texts that `track` freezes. They end up in git and in comments, so ignored files stay out. */
  tracked(patterns: readonly string[]): Record<string, string> {
    const excluded = patterns.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
    const root = repositoryRoot(this.directory);
    const paths = patterns
      .flatMap((pattern) => (pattern.startsWith("!") ? [] : this.matching(pattern, excluded)))
      .filter((path) => !root || isInside(root, this.locate(path)));
    // By where a file really lies, because a link may lead to one that is ignored.
    const real = (path: string): string => realpathSync(this.locate(path));
    const ignored = ignoredByGit(root ? paths.map(real) : []);
    const kept = paths.filter((path) => !ignored.has(real(path)));
    return Object.fromEntries(kept.map((path) => [path, this.#textOrDigest(path)]));
  }

  /** A hash of the code behind a module, command or function, so that an edit under the same name shows. */
  codeHash(code: Code): string | undefined {
    if (typeof code.function === "function") return hashOf(code.function.toString());
    const key = JSON.stringify([code.module, code.command]);
    if (!this.#codeHashes.has(key)) {
      const texts = this.codeTexts(code);
      this.#codeHashes.set(key, texts.length === 0 ? undefined : hashOf(texts));
    }
    return this.#codeHashes.get(key);
  }

  /** A function's source; or a module, or the files that a command names, and the local files that they import. */
  codeTexts({ module, command = [], function: call }: Code): string[] {
    if (typeof call === "function") return [call.toString()];
    const named = module ? parseModuleName(module) : undefined;
    const paths = new Set(
      (named ? [named.path] : scriptsOf(command, this.directory)).map((path) => this.locate(path)),
    );
    const [entry = ""] = paths;
    if (module || command.length > 0) this.programs.push([...paths]);
    // A Python module is imported as a part of its package, with the suite's folder on the path too.
    const packages = named?.isPython ? pythonPackagesOf(entry) : undefined;
    const homes = packages ? [packages.root, this.directory] : [dirname(entry)];
    for (const init of packages?.inits ?? []) paths.add(this.locate(init));
    for (const path of paths) {
      for (const imported of homes.flatMap((home) => localImportsOf(path, home, this.#scripts)))
        paths.add(this.locate(imported));
      // An edit to its aliases can point the same import at another file.
      const project = TYPESCRIPT_FILE.test(path) && this.#scripts.projectOf(path);
      if (project) this.locate(project.path);
    }
    return [...paths].map((path) => this.#textOrDigest(path));
  }

  /** Texts that are to be frozen in git and shown in comments. Of one that git ignores, only a hash is. */
  publishable(paths: readonly string[]): Record<string, string> {
    const real = (path: string): string => realpathSync(this.locate(path));
    const ignored = ignoredByGit(repositoryRoot(this.directory) ? paths.map(real) : []);
    const textOf = (path: string): string => this.#textOrDigest(path);
    return Object.fromEntries(
      paths.map((path) => [
        path,
        ignored.has(real(path)) ? `(ignored by git: ${hashOf(textOf(path))})` : textOf(path),
      ]),
    );
  }

  #textOrDigest(path: string): string {
    const bytes = readFileSync(this.locate(path));
    return isUtf8(bytes) && !bytes.includes(0) && !mediaTypeOf(bytes)
      ? this.text(path)
      : `(not UTF-8 text: ${hash("sha256", bytes)})`;
  }
}

/** Web frameworks name folders `(chat)`, which a glob would take for a group. */
export function literalParentheses(pattern: string): string {
  return pattern.replace(/(?<=^|\/)\(([^()|/]*)\)/g, "\\($1\\)");
}

/** Each file is asked of its own repository, which may be a submodule. */
export function ignoredByGit(paths: readonly string[]): Set<string> {
  const ignored = [...Map.groupBy(paths, (path) => repositoryRoot(dirname(path)))].flatMap(([root, own]) => {
    const found = git(root ?? ".", ["check-ignore", "--stdin", "-z"], {
      input: own.join("\0"),
      mayEndWith: [1],
    });
    if (found !== undefined) return found.split("\0");
    throw new StillgoodError(
      "bad-suite",
      "Git could not say which files it ignores, because it is not installed. Install it.",
    );
  });
  return new Set(ignored);
}
