/** A copy of the repository in which the user's app can be run with other contents in its files. */
import {
  chmodSync,
  constants,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { messageOf, StillgoodError } from "../common/errors.ts";
import { relativePath, repositoryRoot } from "../common/files.ts";
import { quote } from "../common/words.ts";
import { MODES, Repository, statsOf } from "../files/repository.ts";

/** A file's bytes, or for a link its target, with git's mode. */
export interface FileContent {
  bytes: Buffer;
  mode?: string;
}

const ENVIRONMENT = /^(\.?venv|\.tox)$/;
const LEFT_OUT = /^(\.git|\.stillgood|__pycache__)$/;
/** Tools write to these, inside `node_modules`. */
const TOOL_CACHE = /^\.(cache|vite|vite-temp|tmp)$/;
/** What git does not track is copied up to these limits, so that what the app writes stays in the copy. The rest is linked. */
const UNTRACKED = { fileBytes: 64 * 2 ** 20, bytes: 2 ** 30, files: 50_000 };

export class ScratchCopy {
  /** The suite's folder in the copy. */
  readonly directory: string;
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), "stillgood-copy-")));
  readonly #original: string;
  readonly #tracked = new Set<string>();
  readonly #used = { files: 0, bytes: 0 };
  /** What stands in place of the user's files, by absolute path in the copy, and where each came from. */
  #replaced = new Map<string, { content: FileContent | undefined; source: string }>();
  #writes = 0;

  constructor(suiteDirectory: string, repository = Repository.around(suiteDirectory)) {
    const root = repositoryRoot(suiteDirectory) ?? suiteDirectory;
    this.#original = realpathSync(root);
    this.directory = join(this.#root, relative(root, suiteDirectory));
    for (const file of repository?.files.keys() ?? [])
      for (let path = join(this.#original, file); path !== this.#original; path = dirname(path))
        this.#tracked.add(path);
    try {
      this.#copyInside(this.#original, this.#root);
      mkdirSync(this.directory, { recursive: true });
    } catch (error) {
      this.remove();
      throw new StillgoodError(
        "bad-input",
        `the repository could not be copied to experiment in: ${quote(messageOf(error), 300)}`,
      );
    }
  }

  /**
   * Makes the copy like the user's files, apart from these, whose paths start at the suite's folder. One with no
   * content is removed. A link is followed unless the content has a mode, which says what the path itself must be.
   */
  apply(files: ReadonlyMap<string, FileContent | undefined>): void {
    const next = new Map(
      [...files].map(([name, content]) => {
        const path = resolve(this.directory, name);
        if (!isBelow(this.#root, path))
          throw new StillgoodError(
            "bad-input",
            `${quote(name)} lies outside what can be copied to experiment in`,
          );
        return [path, content] as const;
      }),
    );
    for (const [path, { content, source }] of [...this.#replaced].reverse()) {
      if (next.has(path) && next.get(path) === content) continue;
      this.#replaced.delete(path);
      const own = this.#ownPath(path, content !== undefined && !content.mode);
      this.#clear(own, statsOf(source) !== undefined);
      if (!statsOf(source)) continue;
      this.#copy(source, own, true);
      this.#touch(own);
    }
    // Removals come first, since a file may take the place of a folder.
    for (const [path, content] of [...next].sort(([, a], [, b]) => Number(Boolean(a)) - Number(Boolean(b)))) {
      if (this.#replaced.has(path)) continue;
      const isFollowed = content !== undefined && !content.mode;
      const source = join(this.#original, relative(this.#root, path));
      this.#replaced.set(path, {
        content,
        source: isFollowed && existsSync(source) ? realpathSync(source) : source,
      });
      this.#write(this.#ownPath(path, isFollowed), content);
    }
  }

  remove(): void {
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }

  #write(path: string, content: FileContent | undefined): void {
    const mode = content?.mode ? (content.mode === MODES.executable ? 0o755 : 0o644) : statsOf(path)?.mode;
    this.#clear(path, content !== undefined);
    if (!content) return;
    if (content.mode === MODES.link) return symlinkSync(content.bytes.toString(), path);
    writeFileSync(path, content.bytes);
    if (mode) chmodSync(path, mode);
    this.#touch(path);
  }

  #clear(path: string, makesRoom: boolean): void {
    if (statsOf(path)) rmSync(path, { recursive: true, force: true });
    if (!makesRoom) return;
    for (let folder = dirname(path); !statsOf(folder)?.isDirectory(); folder = dirname(folder))
      if (statsOf(folder)) rmSync(folder);
    mkdirSync(dirname(path), { recursive: true });
  }

  /** Caches such as Python's go by whole seconds, and would miss a quick edit of the same length. */
  #touch(path: string): void {
    const time = Date.now() / 1000 + ++this.#writes;
    if (statsOf(path)?.isFile()) utimesSync(path, time, time);
  }

  /** Where a path really lies in the copy. Each link along it that leads out is first replaced by a copy of its target. */
  #ownPath(path: string, followsLast: boolean): string {
    if (path === this.#root) return path;
    const own = join(this.#ownPath(dirname(path), true), basename(path));
    if (!followsLast || !statsOf(own)?.isSymbolicLink()) return own;
    const real = existsSync(own) ? realpathSync(own) : undefined;
    if (real && isBelow(this.#root, real)) return real;
    rmSync(own);
    if (real) cpSync(real, own, { recursive: true });
    return own;
  }

  #copyInside(from: string, to: string): void {
    for (const name of readdirSync(from))
      if (!LEFT_OUT.test(name)) this.#copy(join(from, name), join(to, name));
  }

  #copy(from: string, to: string, isForced = false): void {
    const stats = statsOf(from);
    if (!stats || from === this.#root) return;
    if (stats.isSymbolicLink()) return this.#link(resolve(dirname(from), readlinkSync(from)), to);
    if (stats.isDirectory() && basename(from) === "node_modules") return this.#linkPackages(from, to);
    const isTracked = isForced || this.#tracked.has(from);
    const isInstalled =
      stats.isDirectory() && (ENVIRONMENT.test(basename(from)) || existsSync(join(from, "pyvenv.cfg")));
    if (!isTracked && (isInstalled || !this.#hasRoomFor(stats.size)))
      return symlinkSync(from, to, "junction");
    try {
      if (stats.isFile()) copyFileSync(from, to, constants.COPYFILE_FICLONE);
      else if (stats.isDirectory()) {
        mkdirSync(to);
        this.#copyInside(from, to);
      }
    } catch (error) {
      // What we may not read, such as a database's volume, the app cannot read either.
      if (isTracked) throw error;
    }
  }

  #hasRoomFor(bytes: number): boolean {
    if (bytes > UNTRACKED.fileBytes) return false;
    return ++this.#used.files <= UNTRACKED.files && (this.#used.bytes += bytes) <= UNTRACKED.bytes;
  }

  /** Each installed package is linked by itself, so that a workspace's own packages can lead into the copy. */
  #linkPackages(from: string, to: string): void {
    mkdirSync(to);
    for (const entry of readdirSync(from, { withFileTypes: true })) {
      const [source, link] = [join(from, entry.name), join(to, entry.name)];
      if (TOOL_CACHE.test(entry.name)) continue;
      if (entry.isSymbolicLink()) this.#copy(source, link);
      else if (entry.isDirectory() && /^(@|\.bin$)/.test(entry.name)) this.#linkPackages(source, link);
      else symlinkSync(source, link, "junction");
    }
  }

  /** A link to a place in the repository leads to that place in the copy. */
  #link(target: string, to: string): void {
    const isOwn = isBelow(this.#original, target);
    const real = isOwn || !existsSync(target) ? target : realpathSync(target);
    const inCopy = join(this.#root, relativePath(this.#original, real));
    symlinkSync(isBelow(this.#original, real) ? inCopy : real, to, "junction");
  }
}

function isBelow(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return !isAbsolute(steps) && steps.split(sep)[0] !== "..";
}
