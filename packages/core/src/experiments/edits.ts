/** What was edited since the baseline, in pieces that can be undone one by one. */
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { differs, keysOf, promptDiffsBetween } from "../changes/changes.ts";
import { hunksBetween, patchBetween, type TextHunk, withoutHunks } from "../changes/hunks.ts";
import { StillgoodError } from "../common/errors.ts";
import { readText, relativePath, repositoryRoot } from "../common/files.ts";
import { asText, hashOf, unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import { hasBlankedSetting } from "../model/blanked-settings.ts";
import { type FrozenText, textOf } from "../model/frozen-text.ts";
import { lookUp, placeholdersIn } from "../model/template.ts";
import type { Session } from "../session/session.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import type { Suite } from "../suite/suite.ts";
import { priceSchema } from "../targets/pricing.ts";
import type { Version } from "./experiments.ts";
import { type FeatureText, featureTextsOf } from "./feature-texts.ts";

export interface Hunk extends TextHunk {
  /** From the suite's folder. For a setting, or a prompt that stands in the suite, the suite's own file. */
  file: string;
}

export type Edit = { hunk: Hunk } & (
  { text: FeatureText; inText: TextHunk; isWhole: boolean } | { settings: string[] }
);

/** A model's name means nothing at another address, so these are undone together. */
const ADDRESS = ["provider", "baseUrl", "apiVersion", "region"];

export class Edits {
  readonly all: Edit[] = [];
  /** What changed and cannot be undone in an experiment. */
  readonly fixed: string[] = [];
  readonly #suite: Suite;
  readonly #approved: FrozenConfig;

  constructor({ suite, today }: Session, approved: FrozenConfig) {
    this.#suite = suite;
    this.#approved = approved;
    const changed = promptDiffsBetween({ config: approved }, today).map(({ name }) => name);
    const texts =
      changed.length > 0 ? featureTextsOf(suite).filter(({ name }) => changed.includes(name)) : [];
    for (const text of texts) this.#addText(text, today.config);
    this.fixed.push(
      ...changed.filter((name) => !texts.some((text) => text.name === name)).map((name) => quote(name)),
    );
    this.#addSettings(today.config.target);
  }

  get texts(): FeatureText[] {
    return unique(this.all.flatMap((edit) => ("text" in edit ? edit.text : [])));
  }

  /** Today's feature with these edits undone. */
  without(undone: readonly Edit[]): Version {
    const texts = this.texts.flatMap((text) => {
      const own = this.all.flatMap((edit) =>
        undone.includes(edit) && "text" in edit && edit.text === text ? edit : [],
      );
      if (own.length === 0) return [];
      const whole = textOf(frozenIn(this.#approved, text));
      return [
        [
          text,
          own[0]!.isWhole
            ? whole
            : withoutHunks(
                text.today!,
                own.map(({ inText }) => inText),
              ),
        ] as const,
      ];
    });
    const { target } = this.#suite;
    const settings = undone.flatMap((edit) => ("settings" in edit ? edit.settings : []));
    if (settings.length === 0) return { texts: new Map(texts) };
    const other = target.withIdentity?.({
      ...target.identity,
      ...Object.fromEntries(settings.map((key) => [key, this.#approved.target[key]])),
    });
    if (!other) throw new StillgoodError("bad-input", "the old and the new settings do not go together");
    const price = other.price ?? priceSchema.safeParse(this.#approved.price).data;
    return { texts: new Map(texts), feature: { target: { ...other, price } } };
  }

  /** Undoes these edits, where each is to a file of its own. Its paths start at the root of the repository. */
  patchFor(undone: readonly Edit[], redact: (text: string) => string): string | undefined {
    if (!undone.every((edit) => "text" in edit && edit.text.file !== undefined && !edit.isWhole))
      return undefined;
    const { directory } = this.#suite;
    const pathOf = (file = ""): string =>
      relativePath(repositoryRoot(directory) ?? directory, resolve(directory, file));
    const patchOf = (file: string, today: string, text: string): string => {
      const path = resolve(directory, file);
      // A patch applies only with the file's own line ends and byte-order mark. Secrets are known by their LF form.
      const saved = readFileSync(path, "utf8");
      const asSaved = (one: string): string =>
        (saved.startsWith("\uFEFF") ? "\uFEFF" : "") +
        redact(one).replaceAll("\n", saved.includes("\r\n") ? "\r\n" : "\n");
      // A prompt may be its file's text without the space around it.
      const whole = readText(path);
      return patchBetween(pathOf(file), asSaved(whole), asSaved(whole.replace(today, () => text)));
    };
    return [...this.without(undone).texts]
      .map(([{ file = "", today = "" }, text = ""]) => patchOf(file, today, text))
      .join("");
  }

  #addText(text: FeatureText, today: FrozenConfig): void {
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
    ) {
      this.fixed.push(quote(text.name));
      return;
    }
    for (const inText of hunks) {
      const nearby = inText.added[0] ?? now?.lines[inText.line - 1] ?? "";
      const place = text.file
        ? { file: text.file }
        : placeInSuite(this.#suite, nearby.trim(), text.name, inText.line);
      this.all.push({ text, inText, isWhole, hunk: { ...inText, ...place } });
    }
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
      this.all.push({ settings, hunk: { ...place, added: linesOf(now), removed: linesOf(then) } });
    }
  }
}

export function frozenIn(
  { prompts, sharedFiles }: FrozenConfig,
  { key }: FeatureText,
): FrozenText | undefined {
  return prompts[key] ?? sharedFiles?.[key];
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
