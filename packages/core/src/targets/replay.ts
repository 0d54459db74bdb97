import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { readJsonLines, shown } from "../common/files.ts";
import { parse } from "../common/parse.ts";
import { append, hashOf } from "../common/values.ts";
import { plural, quote } from "../common/words.ts";
import { label } from "../suite/fields.ts";
import { readAppReply } from "./app-reply.ts";
import { failure, type Reply, type Target } from "./target.ts";

/** By case id, in the file's order. */
export type Recording = ReadonlyMap<string, readonly Reply[]>;

const rowSchema = z.looseObject({
  id: label,
  output: z.unknown().refine((output) => output !== undefined, "is missing. Each row needs { id, output }."),
  latencyMs: z.number().optional(),
});

export function readRecording(path: string): Recording {
  const rows = new Map<string, Reply[]>();
  for (const { value, place } of readJsonLines(path)) {
    const row = parse(rowSchema, value, place, "bad-input");
    append(rows, row.id.trim(), { ...readAppReply(row), latencyMs: row.latencyMs });
  }
  return rows;
}

/** The same for any file that gives a run the same replies, so that appending rows does not make old ones new. */
export function fingerprintOf(recording: Recording, ids: readonly string[], samples: number): string {
  const hashes = ids.flatMap((id) =>
    (recording.get(id) ?? []).slice(0, samples).map(({ output }) => hashOf(`${id}\n${output}`)),
  );
  return hashOf(hashes.sort());
}

export function requireRows(
  recording: Recording,
  path: string,
  ids: readonly string[],
  samples: number,
): void {
  const short = ids.find((id) => (recording.get(id)?.length ?? 0) < samples);
  if (short === undefined) return;
  const rows = recording.get(short)?.length ?? 0;
  throw new StillgoodError(
    "bad-suite",
    `${shown(path)}: case ${quote(short)} has ${plural(rows, "row")}, but \`samples\` is ${samples}. ` +
      (rows > 0
        ? `Record more replies, or set \`samples: ${rows}\`.`
        : "Record its replies, or give it `skip`."),
  );
}

/** One of `parts` equal shares of a recording, where it is long enough to give each a whole run. */
export function shareOf(recording: Recording, part: number, parts: number, samples: number): Recording {
  if ([...recording.values()].some((replies) => replies.length < parts * samples)) return recording;
  const shares = [...recording].map(([id, replies]) => {
    const size = Math.floor(replies.length / parts);
    return [id, replies.slice(part * size, (part + 1) * size)] as const;
  });
  return new Map(shares);
}

/** Hands out each row once. `used` counts the rows that a continued run has already had. */
export function replayTarget(recording: Recording, used = new Map<string, number>()): Target {
  return {
    concurrency: 16,
    recording: {
      remaining: (id) => (recording.get(id)?.length ?? 0) - (used.get(id) ?? 0),
    },
    async call({ id }) {
      const next = used.get(id) ?? 0;
      used.set(id, next + 1);
      return recording.get(id)?.[next] ?? failure(`the replay has no more rows for ${id}`);
    },
  };
}
