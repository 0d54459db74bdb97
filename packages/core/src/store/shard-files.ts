import { existsSync } from "node:fs";
import { basename } from "node:path";
import { globSync } from "tinyglobby";
import { StillgoodError } from "../common/errors.ts";
import { quote, quoteList } from "../common/words.ts";
import { Run } from "../evidence/run.ts";
import { mergeError } from "../sampling/shards.ts";
import type { Suite } from "../suite/suite.ts";
import { readRunFile, readRunHeader, RUN_FILE } from "./run-files.ts";

/** The shards of a suite that are stored below some folders. One that was resumed counts as its continuation. */
export async function findShards(suite: Suite, directories: readonly string[]): Promise<Run[]> {
  const shards: Run[] = [];
  for (const path of directories.flatMap(runFilesBelow)) {
    const header = await readRunHeader(path);
    if (header.shard && header.suite === suite.name && header.tenant === suite.tenant)
      shards.push(await readRunFile(path));
  }
  if (shards.length === 0) throw mergeError(`no shard of this suite lies below ${quoteList(directories)}.`);
  const continued = shards.flatMap(({ origin = [] }) => origin);
  return shards.filter(({ id }) => !continued.includes(id));
}

/** Every run stored anywhere below a folder, such as a downloaded artifact. */
function runFilesBelow(directory: string): string[] {
  if (!existsSync(directory))
    throw new StillgoodError("bad-input", `${quote(directory, 300)}: no such folder.`);
  return globSync("**/*.jsonl", {
    cwd: directory,
    absolute: true,
    dot: true,
    ignore: ["**/node_modules/**"],
  }).filter((path) => RUN_FILE.test(basename(path)));
}
