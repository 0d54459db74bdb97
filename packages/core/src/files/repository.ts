/** The files that git sees, in the working tree and in commits. It only reads: no object, index or ref is written. */
import { hash } from "node:crypto";
import { lstatSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { repositoryRoot } from "../common/files.ts";
import { git, type GitOptions } from "../common/git.ts";

/** For each path from the root, git's mode and the id of its content, as in `100644 9daeafb…`. */
export type Listing = ReadonlyMap<string, string>;

/** A working tree as runs and baselines record it. It holds no file's content. */
export const treeSchema = z.object({
  /** Of its whole listing, so that it is recognised in a commit that was made or squashed later. */
  hash: z.string(),
  /** Where it differed from the commit that was checked out, with null for a deleted file. Unset for too many files. */
  uncommitted: z.record(z.string(), z.string().nullable()).optional(),
});
export type Tree = z.output<typeof treeSchema>;

/** Gets a commit and some of its ancestors for a shallow checkout, and gives the folder that holds their objects. */
export type FetchCommit = (commit: string, depth: number) => string | undefined;

export const MODES = { link: "120000", submodule: "160000", executable: "100755", plain: "100644" };
const MOST_UNCOMMITTED = 200;
const OURS = /(^|\/)\.stillgood\//;
const UNCOMMITTED = [
  "ls-files",
  "--modified",
  "--others",
  "--exclude-standard",
  ...["node_modules", "__pycache__", ".venv", ".stillgood"].map((name) => `--exclude=${name}`),
];
/** How git ends when a commit or a file is not there, as in a new or a shallow checkout. */
const MAY_BE_MISSING = { mayEndWith: [1, 128] };

export class Repository {
  readonly root: string;
  /** The files that the app was the last to write, such as its logs. */
  readonly outputs = new Set<string>();
  readonly #fetch: FetchCommit | undefined;
  readonly #commits = new Map<string, Listing>();
  #env: GitOptions["env"];
  #working: { files: Listing; indexed: ReadonlySet<string> } | undefined;
  #tree: Tree | undefined;

  /** Undefined outside a repository, and where git is not installed. */
  static around(directory: string, fetch?: FetchCommit): Repository | undefined {
    const root = repositoryRoot(directory);
    return root && git(root, ["version"]) ? new Repository(root, fetch) : undefined;
  }

  private constructor(root: string, fetch: FetchCommit | undefined) {
    this.root = root;
    this.#fetch = fetch;
  }

  /** The working tree as it was when first asked for. Untracked files count, and ignored ones do not. */
  get files(): Listing {
    return (this.#working ??= this.#readWorkingTree()).files;
  }

  get tree(): Tree {
    if (this.#tree) return this.#tree;
    const paths = differingPaths(this.filesAt("HEAD") ?? new Map(), this.files);
    const uncommitted = Object.fromEntries(paths.map((path) => [path, this.files.get(path) ?? null]));
    const isShort = paths.length <= MOST_UNCOMMITTED;
    return (this.#tree = { hash: hashOfListing(this.files), uncommitted: isShort ? uncommitted : undefined });
  }

  isTracked(path: string): boolean {
    return (this.#working ??= this.#readWorkingTree()).indexed.has(path);
  }

  /** Takes what `writtenSince` gave for earlier commands. A file that was written again since then is an edit. */
  addOutputs(times: Record<string, number>): void {
    for (const [path, time] of Object.entries(times))
      if (time === this.#writtenAt(path)) this.outputs.add(path);
  }

  /** The uncommitted files that were written after some moment, each with the time of its last write. */
  writtenSince(time: number): Record<string, number> {
    const paths = this.#tree ? this.#list(...UNCOMMITTED).filter((path) => !OURS.test(path)) : [];
    const times = paths.map((path) => [path, this.#writtenAt(path) ?? 0] as const);
    return Object.fromEntries(times.filter(([, written]) => written > time));
  }

  /** Undefined where the commit is not here, and cannot be fetched. */
  filesAt(commit: string): Listing | undefined {
    if (this.#commits.has(commit)) return this.#commits.get(commit);
    const has = (): boolean =>
      Boolean(this.#ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${commit}^{tree}`]));
    if (!has() && !(this.fetch(commit, 1) && has())) return undefined;
    const entries = this.#list("ls-tree", "-r", "--end-of-options", commit).flatMap((line) => {
      const [, mode, id, path = ""] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(line) ?? [];
      return OURS.test(path) ? [] : [[path, `${mode} ${id}`] as const];
    });
    return this.#commits.set(commit, new Map(entries)).get(commit);
  }

  fetch(commit: string, depth: number): boolean {
    const objects = /^[0-9a-f]{40,64}$/.test(commit) ? this.#fetch?.(commit, depth) : undefined;
    if (objects) this.#env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: objects };
    return objects !== undefined;
  }

  head(): string | undefined {
    return this.#ask(["rev-parse", "--verify", "--quiet", "HEAD"]).trim() || undefined;
  }

  /** The latest commit that added or removed this text in a file. */
  commitThatWrote(path: string, text: string): string | undefined {
    const words = ["log", "--max-count=1", "--format=%H", "--no-show-signature", `-S${text}`];
    return this.#ask([...words, "--", `:(literal)${path}`]).trim() || undefined;
  }

  /** The contents of some entries of a listing. Those that git never stored, or no longer has, are left out. */
  read(entries: readonly string[]): Map<string, Buffer> {
    const input = entries.map((entry) => `${/ ([0-9a-f]+)$/.exec(entry)?.[1]}\n`).join("");
    const printed = input && this.#ask(["cat-file", "--batch"], { input, encoding: "latin1" });
    const found = new Map<string, Buffer>();
    let start = 0;
    for (const entry of entries) {
      const end = printed.indexOf("\n", start);
      const [, type, size] = printed.slice(start, end).split(" ");
      start = end + 1;
      if (size === undefined) continue;
      if (type === "blob")
        found.set(entry, Buffer.from(printed.slice(start, start + Number(size)), "latin1"));
      start += Number(size) + 1;
    }
    return found;
  }

  #readWorkingTree(): { files: Listing; indexed: Set<string> } {
    const files = new Map<string, string>();
    const doubtful = new Set(this.#list(...UNCOMMITTED).map((path) => path.replace(/\/$/, "")));
    for (const line of this.#list("ls-files", "--stage", "-v")) {
      const [, tag, entry = "", path = ""] = /^(\S) (\d+ \w+) \d\t(.*)$/s.exec(line) ?? [];
      if (!OURS.test(path)) files.set(path, entry);
      // Git does not look at a file that it was told is unchanged. One that a sparse checkout left out is not deleted.
      const isUnwatched = tag !== "H" && this.#writtenAt(path) !== undefined;
      if (isUnwatched || entry.startsWith(MODES.submodule)) doubtful.add(path);
    }
    const indexed = new Set(files.keys());
    const plain: [path: string, mode: string][] = [];
    for (const path of doubtful) {
      if (OURS.test(path)) continue;
      const absolute = join(this.root, path);
      const stats = statsOf(absolute);
      if (stats?.isFile()) plain.push([path, stats.mode & 0o100 ? MODES.executable : MODES.plain]);
      else if (stats?.isSymbolicLink()) {
        const id = this.#ask(["hash-object", "--stdin"], { input: readlinkSync(absolute) }).trim();
        files.set(path, `${MODES.link} ${id}`);
      } else if (stats && repositoryRoot(absolute) === absolute) {
        const inner = new Repository(absolute, undefined);
        const isClean = Object.keys(inner.tree.uncommitted ?? { all: "" }).length === 0;
        files.set(path, `${MODES.submodule} ${isClean ? inner.head() : inner.tree.hash}`);
      } else if (!stats || !files.get(path)?.startsWith(MODES.submodule)) files.delete(path);
    }
    const input = plain
      .map(([path]) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`)
      .join("");
    const ids = input ? git(this.root, ["hash-object", "--stdin-paths"], { input })!.split("\n") : [];
    plain.forEach(([path, mode], index) => files.set(path, `${mode} ${ids[index]}`));
    return { files, indexed };
  }

  #writtenAt(path: string): number | undefined {
    return statsOf(join(this.root, path))?.mtimeMs;
  }

  #ask(words: string[], options: GitOptions = {}): string {
    return git(this.root, words, { ...MAY_BE_MISSING, env: this.#env, ...options }) ?? "";
  }

  #list(...[command = "", ...words]: string[]): string[] {
    return git(this.root, [command, "-z", ...words], { env: this.#env })!
      .split("\0")
      .filter(Boolean);
  }
}

/** Undefined where nothing is there, also because a file now stands where one of its folders did. */
export function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

export function differingPaths(before: Listing, after: Listing): string[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => before.get(path) !== after.get(path)).sort();
}

export function hashOfListing(files: Listing): string {
  const lines = [...files].map(([path, entry]) => `${path}\0${entry}`);
  return hash("sha256", lines.sort().join("\0")).slice(0, 32);
}
