/** A suite's baseline on the branch that a change is to be merged into. */
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { BaseCopy } from "../baseline/choose.ts";
import { relativePath } from "../common/files.ts";
import { suiteNameIn } from "../suite/load.ts";
import { parseBaseline, repliesFor, repliesPathOf } from "./baseline-files.ts";
import { openStore, Store } from "./store.ts";

export interface BaseBranch {
  /** The root of the checkout. The other paths start there. */
  root: string;
  /** A file's text, or undefined where the branch has no such file. */
  read: (path: string) => Promise<string | undefined>;
  /** Where a file lay before the change moved it. */
  formerPath: (path: string) => Promise<string | undefined>;
}

export async function readBaseCopy(
  store: Store,
  suitePath: string,
  branch: BaseBranch,
): Promise<BaseCopy | undefined> {
  const copyOf = async ({ baselinePath }: Store, isRenamed: boolean): Promise<BaseCopy | undefined> => {
    const path = relativePath(branch.root, baselinePath);
    const text = await branch.read(path);
    if (text === undefined) return undefined;
    const baseline = parseBaseline(text, `${path} on the base branch`);
    // Only a change that deletes its own baseline is gated against this one, and may need its replies.
    if (existsSync(store.baselinePath)) return { baseline, path, isRenamed };
    const replies = store.scratchPath(`${baseline.hash}.replies`);
    writeFileSync(replies, (await branch.read(repliesPathOf(path)).catch(() => undefined)) ?? "");
    return { baseline: { ...baseline, replies: await repliesFor(baseline, replies) }, path, isRenamed };
  };
  const same = await copyOf(store, false);
  if (same) return same;

  const oldPath = (await branch.formerPath(suitePath)) ?? suitePath;
  const oldName = suiteNameIn((await branch.read(oldPath)) ?? "");
  const old = oldName && openStore({ ...oldName, directory: dirname(join(branch.root, oldPath)) });
  return old && old.baselinePath !== store.baselinePath ? copyOf(old, true) : undefined;
}
