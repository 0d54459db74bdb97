import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { readJsonLines, shown } from "../common/files.ts";
import { parse } from "../common/parse.ts";
import { label } from "../common/schema.ts";
import { append, hashOf, plainValue } from "../common/values.ts";
import { plural, quote } from "../common/words.ts";
import { failure, type Reply } from "../model/reply.ts";
import { readAppReply } from "./app/reply.ts";
import type { Target } from "./target.ts";

const rowSchema = z.looseObject({
  id: label,
  output: z.unknown().refine((output) => output !== undefined, "is missing. Each row needs { id, output }."),
  latencyMs: z.number().optional(),
});

export function readRecording(path: string): Recording {
  const rows = new Map<string, Reply[]>();
  for (const { value, place } of readJsonLines(path)) {
    const row = parse(rowSchema, plainValue(value, ["id", "output"]), place, "bad-input");
    append(rows, row.id.trim(), { ...readAppReply(row), latencyMs: row.latencyMs });
  }
  return new Recording(path, rows);
}

/** Replies that another harness recorded, by case id and in the file's order. */
export class Recording {
  readonly #path: string;
  readonly #rows: ReadonlyMap<string, readonly Reply[]>;

  constructor(path: string, rows: ReadonlyMap<string, readonly Reply[]>) {
    this.#path = path;
    this.#rows = rows;
  }

  /** The same for any file that gives a run the same replies, so that appending rows does not make old ones new. */
  fingerprint(ids: readonly string[], samples: number): string {
    const hashes = ids.flatMap((id) =>
      this.#of(id)
        .slice(0, samples)
        .map(({ output }) => hashOf(`${id}\n${output}`)),
    );
    return hashOf(hashes.sort());
  }

  requireRows(ids: readonly string[], samples: number): void {
    const short = ids.find((id) => this.#of(id).length < samples);
    if (short === undefined) return;
    const rows = this.#of(short).length;
    throw new StillgoodError(
      "bad-suite",
      `${shown(this.#path)}: case ${quote(short)} has ${plural(rows, "row")}, but \`samples\` is ${samples}. ` +
        (rows > 0
          ? `Record more replies, or set \`samples: ${rows}\`.`
          : "Record its replies, or give it `skip`."),
    );
  }

  /** One of `parts` equal shares, or undefined where they would be too short for a whole run each. */
  share(part: number, parts: number, samples: number): Recording | undefined {
    if ([...this.#rows.values()].some((replies) => replies.length < parts * samples)) return undefined;
    const shares = [...this.#rows].map(([id, replies]) => {
      const size = Math.floor(replies.length / parts);
      return [id, replies.slice(part * size, (part + 1) * size)] as const;
    });
    return new Recording(this.#path, new Map(shares));
  }

  /** A target that hands out each row once, after the rows of each case that are `spent` already. */
  play(spent: ReadonlyMap<string, number> = new Map()): Target {
    const next = new Map(spent);
    return {
      concurrency: 16,
      remaining: (id) => this.#of(id).length - (next.get(id) ?? 0),
      call: async ({ id }) => {
        const row = next.get(id) ?? 0;
        next.set(id, row + 1);
        return this.#of(id)[row] ?? failure(`the replay has no more rows for ${id}`);
      },
    };
  }

  #of(id: string): readonly Reply[] {
    return this.#rows.get(id) ?? [];
  }
}
