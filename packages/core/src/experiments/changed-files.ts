/** The files that git says have changed, each cut into hunks that an experiment can undo. */
import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { FileChange } from "../changes/change.ts";
import { hunksBetween, type TextHunk, withoutHunks } from "../changes/hunks.ts";
import { relativePath } from "../common/files.ts";
import { hashOf } from "../common/values.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import { MODES, statsOf } from "../files/repository.ts";
import { freeze } from "../model/frozen-text.ts";
import type { Session } from "../session/session.ts";
import { featureTextsOf, frozenIn, PROSE_FILE } from "./feature-texts.ts";
import type { FileContent } from "./scratch-copy.ts";

/** A larger file is undone whole. */
const MOST_DIFFED_BYTES = 2 ** 20;

export class ChangedFile {
  /** From the root of the repository. */
  readonly path: string;
  readonly hunks: TextHunk[];
  /** Today's text, where both sides are text and the file is still there. */
  readonly text: string | undefined;
  /** Undefined for a file that the change adds. */
  readonly #before: FileContent | undefined;
  readonly #mode: string | undefined;

  constructor(root: string, path: string, before: FileContent | undefined, mode: string | undefined) {
    this.path = path;
    this.#mode = mode;
    const stats = mode === undefined ? undefined : statsOf(join(root, path));
    const isSmall = stats?.isFile() && stats.size <= MOST_DIFFED_BYTES;
    const now = isSmall ? textIn({ bytes: readFileSync(join(root, path)) }) : undefined;
    let then = before && textIn(before);
    // Git may keep a file with other line ends than the checkout has.
    if (then && now?.includes("\r\n") && !then.includes("\r")) then = then.replaceAll("\n", "\r\n");
    this.#before = before && then ? { ...before, bytes: Buffer.from(then) } : before;
    const isDiffed = now !== undefined && (then !== undefined || !before);
    const hunks = isDiffed
      ? hunksBetween((then ?? "").split("\n"), now.split("\n"), PROSE_FILE.test(path))
      : [];
    this.text = hunks.length > 0 ? now : undefined;
    this.hunks =
      hunks.length > 0 ? hunks : [{ line: 1, added: [], removed: stats ? [] : (then?.split("\n") ?? []) }];
  }

  /** Undefined where the file is then not there. */
  without(undone: readonly TextHunk[]): FileContent | undefined {
    if (undone.length === this.hunks.length) return this.#before;
    const hunks = this.hunks.filter((hunk) => undone.includes(hunk));
    return { bytes: Buffer.from(withoutHunks(this.text!, hunks)), mode: this.#mode };
  }
}

/** Leaves out a file whose old content is not at hand: a submodule, one in Git LFS, or one that was never committed. */
export function readChangedFiles({ repository, base }: FileChange, paths: readonly string[]): ChangedFile[] {
  const entries = paths.flatMap((path) => base.get(path) ?? []);
  let contents = repository.read(entries);
  // In a shallow checkout, the commit that holds an approved file may be a few commits back.
  if (entries.some((entry) => !contents.has(entry)) && repository.fetch(repository.head() ?? "", 50))
    contents = repository.read(entries);
  return paths.flatMap((path) => {
    const [then, now] = [base.get(path), repository.files.get(path)];
    const bytes = then === undefined ? undefined : contents.get(then);
    const isPointer = bytes?.subarray(0, 23).toString() === "version https://git-lfs";
    if ((then && !bytes) || isPointer || now?.startsWith(MODES.submodule)) return [];
    return new ChangedFile(
      repository.root,
      path,
      bytes && { bytes, mode: then!.slice(0, 6) },
      now?.slice(0, 6),
    );
  });
}

function textIn({ bytes, mode }: FileContent): string | undefined {
  const isText =
    mode !== MODES.link && bytes.length <= MOST_DIFFED_BYTES && isUtf8(bytes) && !bytes.includes(0);
  return isText ? bytes.toString() : undefined;
}

/** A file that the suite names, as git knows it: from the root of the repository, with its links followed. */
export function pathInRepository(root: string, directory: string, file: string): string {
  const path = resolve(directory, file);
  return existsSync(path) ? relativePath(realpathSync(root), realpathSync(path)) : relativePath(root, path);
}

/**
 * The prompts and settings without a pull request. The base branch may have edited them since the baseline, and that
 * is no part of the change. What stands in a suite file that the change edits is known only from the baseline.
 */
export function configAtMergeBase(
  { suite, today, context }: Session,
  { repository, base, paths }: FileChange,
  approved: FrozenConfig,
): FrozenConfig {
  const pathOf = (file: string): string => pathInRepository(repository.root, suite.directory, file);
  const start = suite.file === undefined || paths.includes(pathOf(suite.file)) ? approved : today.config;
  const config = { ...start, prompts: { ...start.prompts }, sharedFiles: { ...start.sharedFiles } };
  const { toolResults } = approved.prompts;
  if (toolResults) config.prompts.toolResults = toolResults;
  for (const text of featureTextsOf(suite)) {
    const { key, file, role } = text;
    const frozen = frozenIn(start, text);
    if (!file || !frozen || (role && frozen.file !== file)) continue;
    const path = pathOf(file);
    const entry = base.get(path);
    const bytes = entry && paths.includes(path) ? repository.read([entry]).get(entry) : undefined;
    const holder = key in config.prompts ? config.prompts : config.sharedFiles;
    if (entry && !paths.includes(path)) holder[key] = frozenIn(today.config, text) ?? frozen;
    else if (bytes) {
      const whole = new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
      const isTrimmed =
        role && !readFileSync(resolve(suite.directory, file), "utf8").endsWith(text.today!.at(-1) ?? "");
      const old = isTrimmed ? whole.trim() : whole;
      holder[key] = { ...frozen, ...freeze(context.redactor.redact(old)), hash: hashOf(old) };
    } else if (frozenIn(approved, text)) holder[key] = frozenIn(approved, text)!;
    else delete holder[key];
  }
  return config;
}
