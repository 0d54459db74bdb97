/** A copy of the repository in which the user's app can be run with other texts in its files. */
import {
  cpSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative, resolve } from "node:path";
import { messageOf, StillgoodError } from "../common/errors.ts";
import { isFile, isInside, repositoryRoot } from "../common/files.ts";
import { quote } from "../common/words.ts";

/** Installed packages are linked, not copied: they are large, and an app does not write to them. */
const LINKED = /^(node_modules|\.?venv|\.tox|vendor)$/;
const LEFT_OUT = /^(\.git|\.stillgood|__pycache__)$/;
const LIMITS = { files: 100_000, bytes: 2 ** 30 };

export class ScratchCopy {
  /** The suite's folder in the copy. */
  readonly directory: string;
  readonly #root = realpathSync(mkdtempSync(join(tmpdir(), "stillgood-copy-")));
  #writes = 0;

  constructor(suiteDirectory: string) {
    const original = repositoryRoot(suiteDirectory) ?? suiteDirectory;
    this.directory = join(this.#root, relative(original, suiteDirectory));
    const used = { files: 0, bytes: 0 };
    const isCopied = (from: string, to: string): boolean => {
      const stats = statSync(from, { throwIfNoEntry: false });
      if (LEFT_OUT.test(basename(from)) || from === this.#root || !(stats?.isFile() || stats?.isDirectory()))
        return false;
      if (stats.isDirectory() && from !== original && LINKED.test(basename(from))) {
        symlinkSync(from, to, "junction");
        return false;
      }
      if (++used.files > LIMITS.files || (used.bytes += stats.size) > LIMITS.bytes)
        throw new Error("it holds over 100,000 files or 1 GiB");
      return true;
    };
    try {
      // Links are followed, so that no write in the copy can reach a file of the user's.
      cpSync(original, this.#root, { recursive: true, dereference: true, filter: isCopied });
    } catch (error) {
      this.remove();
      throw new StillgoodError(
        "bad-input",
        `the repository could not be copied to experiment in: ${quote(messageOf(error), 300)}`,
      );
    }
  }

  /** Whether the copy has a file of its own at this path from the suite. */
  holds(path: string): boolean {
    const absolute = resolve(this.directory, path);
    return isFile(absolute) && isInside(this.#root, absolute);
  }

  /** Replaces a file that it holds, or with no text removes it. */
  write(path: string, text: string | undefined): void {
    const absolute = resolve(this.directory, path);
    if (text === undefined) return rmSync(absolute, { force: true });
    writeFileSync(absolute, text);
    // Caches such as Python's go by whole seconds, and would miss a quick edit of the same length.
    const time = Date.now() / 1000 + ++this.#writes;
    utimesSync(absolute, time, time);
  }

  remove(): void {
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }
}
