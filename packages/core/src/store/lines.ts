/** Files of JSON lines that are too large to hold, and files that must never be seen half written. */
import { randomBytes } from "node:crypto";
import { createReadStream, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { StillgoodError } from "../common/errors.ts";
import { parse } from "../common/parse.ts";
import { tryJson, valueAt } from "../common/values.ts";
import { FORMAT } from "../model/format.ts";
import type * as z from "zod";

const CONFLICT_MARKER = /^(<{7}|>{7}) /m;

/** Whole lines only: a last line with no end was cut off by a crash. */
export async function* linesOf(path: string, chunkBytes = 2 ** 18): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of createReadStream(path, { encoding: "utf8", highWaterMark: chunkBytes })) {
    const lines = (chunk as string).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

export async function firstLineOf(path: string): Promise<string | undefined> {
  for await (const line of linesOf(path, 4096)) return line;
  return undefined;
}

/** Parses something that we stored, and names the likely cause where it will not. */
export function parseStored<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
  place: string,
  remedy: string,
): z.output<Schema> {
  const json = tryJson(text);
  if (json === undefined) {
    const cause = CONFLICT_MARKER.test(text)
      ? "holds merge-conflict markers"
      : "is damaged: it is not valid JSON";
    throw new StillgoodError("bad-stored-file", `${place} ${cause}. ${remedy}`);
  }
  const format = valueAt(json, "format");
  if (typeof format === "number" && format > FORMAT) {
    throw new StillgoodError(
      "bad-input",
      `${place} has format ${format}, so a newer version of stillgood wrote it. Upgrade stillgood.`,
    );
  }
  return parse(
    schema,
    json,
    () => `${place} is damaged or was edited by hand. ${remedy} The fault`,
    "bad-stored-file",
  );
}

/** Writes beside the file and renames, so that it is replaced whole or not at all. */
export function writeWhole(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
