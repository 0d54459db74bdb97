/** A run on disk: one file of JSON lines, only ever appended to. */
import { renameSync } from "node:fs";
import { StillgoodError } from "../common/errors.ts";
import { shown } from "../common/files.ts";
import {
  type Ending,
  endingSchema,
  type RunHeader,
  runHeaderSchema,
  type Sample,
  sampleSchema,
  storedSnapshotSchema,
} from "../evidence/records.ts";
import { Run, type Sink } from "../evidence/run.ts";
import type { Samples } from "../evidence/samples.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import { Tally } from "../evidence/tally.ts";
import { LineWriter } from "./line-writer.ts";
import { firstLineOf, linesOf, parseStored } from "./lines.ts";
import * as z from "zod";

export const RUN_FILE = /^\d{8}-\d{9}-[0-9a-f]+\.jsonl$/;
const REMEDY = "Delete it and run again.";
const lineSchema = z.union([sampleSchema, endingSchema]);

/** The file gets its name on `publish`, so that nobody finds a run whose start is still being written. */
export function createRunFile(
  path: string,
  header: RunHeader,
  snapshot: Snapshot,
): Sink & { publish(): void } {
  const draft = `${path}.tmp`;
  const file = new LineWriter(draft);
  const read = samplesIn(path);
  file.append(header);
  file.append({ setup: snapshot.config, cases: snapshot.cases });
  return {
    write(line) {
      file.append(line);
      if ("end" in line) file.close();
    },
    samples() {
      file.flush();
      return read();
    },
    publish() {
      file.flush();
      renameSync(draft, path);
    },
  };
}

export async function readRunHeader(path: string): Promise<RunHeader> {
  const header = parseStored(runHeaderSchema, (await firstLineOf(path)) ?? "", shown(path), REMEDY);
  // Format 1 wrote a replay's fingerprint and share into `source` alone.
  const [, fingerprint, share = 0] = /^replay-(\w+)(?:-(\d+))?$/.exec(header.source) ?? [];
  return fingerprint ? { replay: { fingerprint, share: Number(share) }, ...header } : header;
}

export async function readRunFile(path: string): Promise<Run> {
  const header = await readRunHeader(path);
  const place = shown(path);
  const tally = new Tally();
  let snapshot: Snapshot | undefined;
  let ending: Ending = { end: "interrupted", why: "it was interrupted" };
  let number = 0;
  for await (const text of linesOf(path)) {
    if (++number === 2) {
      const { setup, cases } = parseStored(storedSnapshotSchema, text, `${place}:2`, REMEDY);
      snapshot = { config: setup, cases };
    }
    if (number <= 2) continue;
    const line = parseStored(lineSchema, text, `${place}:${number}`, REMEDY);
    if ("end" in line) ending = line;
    else tally.add(line);
  }
  if (!snapshot)
    throw new StillgoodError("bad-stored-file", `${place} is damaged: it is cut short. ${REMEDY}`);
  return new Run(header, snapshot, tally, ending, samplesIn(path));
}

/** Read afresh each time. */
function samplesIn(path: string): Samples {
  const place = shown(path);
  return async function* (): AsyncGenerator<Sample> {
    let number = 0;
    for await (const text of linesOf(path)) {
      number++;
      if (text.startsWith('{"case":')) yield parseStored(sampleSchema, text, `${place}:${number}`, REMEDY);
    }
  };
}
