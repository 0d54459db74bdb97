/** The texts that make up a feature: its prompts, its tracked files, and the files that several cases read. */
import { resolve } from "node:path";
import { readText } from "../common/files.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import type { FrozenText } from "../model/frozen-text.ts";
import { PROMPT_ROLES } from "../suite/prompts.ts";
import type { Suite } from "../suite/suite.ts";

export interface FeatureText {
  /** As reports name it: its file, or else a key such as `prompt.system`. */
  name: string;
  /** Its key in a frozen configuration. */
  key: string;
  file?: string;
  role?: keyof Suite["prompt"];
  /** Undefined for a prompt that the suite does not have. */
  today?: string;
  /** Whether it reaches the target only if the user's app reads the file. */
  isOnlyTracked: boolean;
  /** Whether another text can be tried in its place. */
  canVary: boolean;
  isProse: boolean;
}

export const PROSE_FILE = /\.(md|txt|prompt|j2|jinja2?|hbs|mustache)$|(^|\/)[^./]+$/i;

export function featureTextsOf(suite: Suite): FeatureText[] {
  const { target, prompt, promptFiles, tracked, sharedFiles } = suite;
  const prompts = PROMPT_ROLES.map((role): FeatureText => {
    const [key, file] = [`prompt.${role}`, promptFiles[role]];
    return {
      name: file ?? key,
      key,
      file,
      role,
      today: prompt[role],
      isOnlyTracked: false,
      canVary: !target.ignoresPrompt,
      isProse: role === "system" || role === "user",
    };
  });
  const files = Object.entries({ ...sharedFiles, ...tracked })
    .filter(([file]) => !prompts.some((one) => one.file === file))
    .map(([file, today]): FeatureText => {
      const isOnlyTracked = !Object.hasOwn(sharedFiles, file);
      return {
        name: file,
        key: file,
        file,
        today,
        isOnlyTracked,
        // Of a binary or an ignored file, only a hash is frozen.
        canVary:
          (!isOnlyTracked || Boolean(target.runsInFolder)) && isTextOf(resolve(suite.directory, file), today),
        isProse: PROSE_FILE.test(file),
      };
    });
  return [...prompts, ...files];
}

export function frozenIn(
  { prompts, sharedFiles }: FrozenConfig,
  { key }: FeatureText,
): FrozenText | undefined {
  return prompts[key] ?? sharedFiles?.[key];
}

function isTextOf(path: string, text: string): boolean {
  try {
    return readText(path) === text;
  } catch {
    return false;
  }
}
