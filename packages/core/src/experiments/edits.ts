/** What the change is made of, in pieces that can be undone one by one. */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { FileChange } from "../changes/change.ts";
import { differs, keysOf, promptDiffsBetween } from "../changes/changes.ts";
import { type Hunk, hunksBetween, patchBetween, type TextHunk, withoutHunks } from "../changes/hunks.ts";
import { hasApp, LOCKFILE } from "../changes/relevance.ts";
import { StillgoodError } from "../common/errors.ts";
import { readText, relativePath, repositoryRoot } from "../common/files.ts";
import { asText, hashOf, unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { hasBlankedSetting } from "../model/blanked-settings.ts";
import { textOf } from "../model/frozen-text.ts";
import { lookUp, placeholdersIn } from "../model/template.ts";
import type { Session } from "../session/session.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import type { Suite } from "../suite/suite.ts";
import { priceSchema } from "../targets/pricing.ts";
import { type ChangedFile, configAtMergeBase, pathInRepository, readChangedFiles } from "./changed-files.ts";
import { movesHostAlone, namesModel, touchesConnection, withoutKeys } from "./credentials.ts";
import type { Version } from "./experiments.ts";
import { type FeatureText, featureTextsOf, frozenIn } from "./feature-texts.ts";

/** One hunk, as it is shown, and what it belongs to: a text that the baseline keeps, a file of the app, or the target. */
type Part = { hunk: Hunk } & (
  | { text: FeatureText; inText: TextHunk; isWhole: boolean }
  | { file: ChangedFile; inText: TextHunk }
  | { settings: string[] }
);

/** One hunk, or several that must be undone together. */
export interface Edit {
  parts: Part[];
  /** Set for an edit to a file of the app: its path, and whether the app's code imports or names it. */
  appFile?: { path: string; isLoaded: boolean };
}

/** A model's name means nothing at another address, so these are undone together. */
const ADDRESS = ["provider", "baseUrl", "apiVersion", "region"];

export class Edits {
  /** The prompts and settings come first, then the files that the app loads, then all others. */
  all: Edit[] = [];
  /** What changed and cannot be undone in an experiment. */
  readonly fixed: string[] = [];
  /** Why undoing all of them may not give the old app. */
  readonly doubt: string | undefined;
  readonly #suite: Suite;
  readonly #approved: FrozenConfig;
  readonly #root: string;
  readonly #bystanders = new Set<string>();

  /** `change` is undefined where git cannot tell it. */
  constructor(session: Session, baseline: FrozenConfig, change: FileChange | undefined) {
    const { suite, today, context } = session;
    const isPullRequest = change?.baseIs === "merge-base";
    const approved = isPullRequest ? configAtMergeBase(session, change, baseline) : baseline;
    this.#suite = suite;
    this.#approved = approved;
    this.#root = repositoryRoot(suite.directory) ?? suite.directory;

    const changed = promptDiffsBetween({ config: approved }, today).map(({ name }) => name);
    const texts =
      changed.length > 0 ? featureTextsOf(suite).filter(({ name }) => changed.includes(name)) : [];
    const notUndone = changed.filter((name) => {
      const text = texts.find((one) => one.name === name);
      return !text || !this.#addText(text, today.config);
    });
    this.#addSettings(today.config.target);
    const files = change ? this.#addFiles(change, context.redactor.redact) : [];
    const isUndoneAsFile = (name: string): boolean =>
      files.includes(this.#pathOf(name)) && !texts.some((text) => text.name === name && !text.isOnlyTracked);
    this.fixed.push(...notUndone.filter((name) => !isUndoneAsFile(name)).map((name) => quote(name)));
    this.#joinConnection();

    const isCodeEdited = !isPullRequest && baseline.code !== undefined && baseline.code !== today.config.code;
    const isInGit = change?.appFiles.some(({ isLoaded }) => isLoaded);
    if (isCodeEdited && !isInGit && !this.texts.some(({ isOnlyTracked }) => isOnlyTracked))
      this.fixed.push("the target's code");
    // A function runs in our own process, where only its prompts can be varied. A report says that.
    if (hasApp(suite) && !suite.target.identity.function && (!change || change.baseIs === "stand-in"))
      this.doubt =
        "git does not have the files that the baseline was approved on, so the old code may not have run";
  }

  get texts(): FeatureText[] {
    return unique(partsOf(this.all).flatMap((part) => ("text" in part ? part.text : [])));
  }

  /** Today's feature with these edits undone. */
  without(undone: readonly Edit[]): Version {
    const parts = partsOf(undone);
    const ofTexts = Map.groupBy(
      parts.flatMap((part) => ("text" in part ? part : [])),
      ({ text }) => text,
    );
    const texts = new Map(
      [...ofTexts].map(([text, own]) => {
        const hunks = own
          .map(({ inText }) => inText)
          .sort((a, b) => a.line - b.line || a.added.length - b.added.length);
        return [
          text,
          own[0]!.isWhole ? textOf(frozenIn(this.#approved, text)) : withoutHunks(text.today!, hunks),
        ];
      }),
    );
    const ofFiles = Map.groupBy(
      parts.flatMap((part) => ("file" in part ? part : [])),
      ({ file }) => file,
    );
    const files = new Map(
      [...ofFiles].map(([file, own]) => [own[0]!.hunk.file, file.without(own.map(({ inText }) => inText))]),
    );
    const { target } = this.#suite;
    const settings = parts.flatMap((part) => ("settings" in part ? part.settings : []));
    if (settings.length === 0) return { texts, files };
    const other = target.withIdentity?.({
      ...target.identity,
      ...Object.fromEntries(settings.map((key) => [key, this.#approved.target[key]])),
    });
    if (!other) throw new StillgoodError("bad-input", "the old and the new settings do not go together");
    const price = other.price ?? priceSchema.safeParse(this.#approved.price).data;
    return { texts, files, feature: { target: { ...other, price } } };
  }

  /** Each changed file that reaches the target only if the app reads it, with a version that lacks just that file. */
  filesToProve(): { name: string; without: Version }[] {
    const old = this.without(this.all);
    const names = partsOf(this.all).flatMap((part) => {
      if ("text" in part) return part.text.isOnlyTracked ? part.text.file! : [];
      return "file" in part && !this.#bystanders.has(part.file.path) ? part.hunk.file : [];
    });
    return unique(names).map((name) => {
      const text = this.texts.find(({ file }) => file === name);
      // Only today's code can miss a file that the change adds.
      const isAdded = (text ? old.texts.get(text) : old.files!.get(name)) === undefined;
      const version = isAdded ? this.without([]) : old;
      return { name, without: { ...version, files: new Map(version.files).set(name, undefined) } };
    });
  }

  /** Undoes these edits, where each is to a file of its own. Its paths start at the root of the repository. */
  patchFor(undone: readonly Edit[], redact: (text: string) => string): string | undefined {
    const isPatchable = (part: Part): boolean =>
      "text" in part
        ? part.text.file !== undefined && !part.isWhole && !this.#pathOf(part.text.file).startsWith("../")
        : "file" in part && part.file.text !== undefined && !part.hunk.removed.join().includes("[redacted]");
    if (!partsOf(undone).every(isPatchable)) return undefined;
    const { texts, files } = this.without(undone);
    if ([...files!.values()].includes(undefined)) return undefined;
    const patchOf = (file: string, edit: (whole: string) => string): string => {
      const path = resolve(this.#suite.directory, file);
      // A patch applies only with the file's own line ends and byte-order mark. Secrets are known by their LF form.
      const saved = readFileSync(path, "utf8");
      const asSaved = (one: string): string =>
        (saved.startsWith("\uFEFF") ? "\uFEFF" : "") +
        redact(one).replaceAll("\n", saved.includes("\r\n") ? "\r\n" : "\n");
      const whole = readText(path);
      return patchBetween(this.#pathOf(file), asSaved(whole), asSaved(edit(whole)));
    };
    return [
      // A prompt may be its file's text without the space around it.
      ...[...texts].map(([{ file = "", today = "" }, text = ""]) =>
        patchOf(file, (whole) => whole.replace(today, () => text)),
      ),
      ...[...files!].map(([file, content]) =>
        patchOf(file, () => new TextDecoder().decode(content!.bytes).replaceAll("\r\n", "\n")),
      ),
    ].join("");
  }

  #pathOf(file: string): string {
    return pathInRepository(this.#root, this.#suite.directory, file);
  }

  /** Gives the paths of those that can be undone. */
  #addFiles(change: FileChange, redact: (text: string) => string): string[] {
    const { directory, target } = this.#suite;
    const nameOf = (path: string): string => relativePath(directory, join(this.#root, path));
    const asTexts = this.texts.flatMap(({ file }) => (file === undefined ? [] : this.#pathOf(file)));
    const own = new Map(
      change.appFiles.filter(({ path }) => !asTexts.includes(path)).map((one) => [one.path, one]),
    );
    // Installed packages are not copied, so an old lockfile would change nothing.
    const paths = target.runsInFolder ? [...own.keys()].filter((path) => !LOCKFILE.test(path)) : [];
    const rankOf = ({ path }: ChangedFile): number => Number(!own.get(path)!.isLoaded);
    const files = readChangedFiles(change, paths).sort((a, b) => rankOf(a) - rankOf(b));
    const shown = (lines: string[]): string[] =>
      lines.length > 0 ? redact(lines.join("\n").replaceAll("\r", "")).split("\n") : [];
    for (const file of files)
      for (const inText of file.hunks) {
        const hunk = {
          file: nameOf(file.path),
          line: inText.line,
          added: shown(inText.added),
          removed: shown(inText.removed),
        };
        this.all.push({ parts: [{ file, inText, hunk }], appFile: own.get(file.path) });
      }
    const undoable = files.map(({ path }) => path);
    for (const { path, isBystander } of own.values()) {
      if (isBystander) this.#bystanders.add(path);
      else if (!undoable.includes(path))
        this.fixed.push(
          LOCKFILE.test(path) ? `the dependencies in ${quote(nameOf(path))}` : quote(nameOf(path)),
        );
    }
    return undoable;
  }

  /** Makes one edit of all that choose where requests go and with which key. */
  #joinConnection(): void {
    const isOfApp = (part: Part): boolean =>
      "text" in part ? part.text.isOnlyTracked : "file" in part && !this.#bystanders.has(part.file.path);
    const where = (test: (hunk: Hunk) => boolean): Edit[] =>
      this.all.filter(({ parts: [part] }) => isOfApp(part!) && test(part!.hunk));
    if (where(touchesConnection).length === 0) return;
    const ofApp = where((hunk) => touchesConnection(hunk) || namesModel(hunk));
    const isAddress = (part: Part): boolean =>
      "settings" in part && part.settings.some((key) => ADDRESS.includes(key));
    const joined = this.all.filter((edit) => ofApp.includes(edit) || edit.parts.some(isAddress));
    const isUnsafe = movesHostAlone(partsOf(ofApp).map(({ hunk }) => hunk));
    if (isUnsafe)
      this.fixed.push(`the address in ${quote(ofApp[0]!.parts[0]!.hunk.file)}, which would get today's key,`);
    const parts = partsOf(joined).map((part) => ({ ...part, hunk: withoutKeys(part.hunk) }));
    this.all = this.all.flatMap((edit) => {
      if (!joined.includes(edit)) return edit;
      return edit === joined[0] && !isUnsafe ? { ...edit, parts } : [];
    });
  }

  /** False where it cannot be undone. */
  #addText(text: FeatureText, today: FrozenConfig): boolean {
    const [then, now] = [frozenIn(this.#approved, text), frozenIn(today, text)];
    const isWhole = !then || !now;
    // The frozen lines have their secrets blanked, so they are what is shown. The hash tells whether that lost anything.
    const hunks = isWhole
      ? [{ line: 1, added: now?.lines ?? [], removed: then?.lines ?? [] }]
      : hunksBetween(then.lines, now.lines, text.isProse);
    const restored = isWhole ? textOf(then) : withoutHunks(text.today!, hunks);
    const canFill = (name: string): boolean =>
      this.#suite.cases.every(({ id, vars }) => lookUp({ id, ...vars }, name) !== undefined);
    const isExact = then ? hashOf(restored) === then.hash : text.role !== undefined;
    if (
      !text.canVary ||
      !isExact ||
      (text.role && text.role !== "tools" && !placeholdersIn(restored).every(canFill))
    )
      return false;
    for (const inText of hunks) {
      const nearby = inText.added[0] ?? now?.lines[inText.line - 1] ?? "";
      const place = text.file
        ? { file: text.file }
        : placeInSuite(this.#suite, nearby.trim(), text.name, inText.line);
      this.all.push({ parts: [{ text, inText, isWhole, hunk: { ...inText, ...place } }] });
    }
    return true;
  }

  #addSettings(now: FrozenConfig["target"]): void {
    const { target } = this.#suite;
    const then = this.#approved.target;
    const changed = keysOf(then, now).filter((key) => differs(then[key], now[key]));
    if (changed.length === 0) return;
    if (!target.withIdentity?.(then) || hasBlankedSetting(changed.map((key) => then[key]))) {
      this.fixed.push("the target");
      return;
    }
    const hasMoved = changed.some((key) => ADDRESS.includes(key));
    const groups = Map.groupBy(changed, (key) =>
      hasMoved && [...ADDRESS, "model", "headers"].includes(key) ? "address" : key,
    );
    for (const settings of groups.values()) {
      const linesOf = (identity: Record<string, unknown>): string[] =>
        settings.flatMap((key) => (identity[key] === undefined ? [] : `${key}: ${asText(identity[key])}`));
      const place = placeInSuite(this.#suite, new RegExp(`^[^#]*\\b${settings[0]}"?:`), "target", 1);
      this.all.push({
        parts: [{ settings, hunk: { ...place, added: linesOf(now), removed: linesOf(then) } }],
      });
    }
  }
}

export function partsOf(edits: readonly Edit[]): Part[] {
  return edits.flatMap(({ parts }) => parts);
}

/** The first line of the suite's file that matches. Where there is none, the name and the line that are given. */
export function placeInSuite(
  { directory, file }: Suite,
  sought: string | RegExp,
  name: string,
  line: number,
): Pick<Hunk, "file" | "line"> {
  const lines = file && sought ? readText(join(directory, file)).split("\n") : [];
  const index = lines.findIndex((one) =>
    typeof sought === "string" ? one.includes(sought) : sought.test(one),
  );
  return file && index >= 0 ? { file, line: index + 1 } : { file: name, line };
}
