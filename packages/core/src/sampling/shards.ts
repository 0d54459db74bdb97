import { StillgoodError } from "../common/errors.ts";
import { hashOf, unique } from "../common/values.ts";
import { quote } from "../common/words.ts";
import type { Case } from "../suite/cases.ts";
import { type Provenance, provenanceOf, type RunHeader } from "../evidence/records.ts";
import { Run } from "../evidence/run.ts";

export type Shard = NonNullable<RunHeader["shard"]>;

export function parseShard(text: string): Shard {
  const [index = 0, of = 0] = /^\s*\d+\s*\/\s*\d+\s*$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= of) return { index, of };
  throw new StillgoodError(
    "bad-input",
    `The shard ${quote(text)} is not valid. Write it as 2/4, counting from 1.`,
  );
}

export function casesOfShard(cases: readonly Case[], shard: Shard | undefined): readonly Case[] {
  return shard ? cases.filter((_, index) => index % shard.of === shard.index - 1) : cases;
}

export function shardIndexOf({ header }: Run): number {
  return header.shard?.index ?? 0;
}

export function joinedProvenance(shards: readonly Run[]): Provenance {
  const sources = unique(shards.map(({ header }) => header.source));
  return sources.length === 1 ? provenanceOf(shards[0]!.header) : { source: hashOf(sources) };
}

export function mergeError(problem: string): StillgoodError {
  return new StillgoodError("bad-input", `Cannot merge: ${problem}`);
}
