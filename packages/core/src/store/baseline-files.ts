import { randomBytes } from "node:crypto";
import { createWriteStream, existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { type Baseline, baselineSchema, baselineText, hashOfBaseline } from "../baseline/format.ts";
import { StillgoodError } from "../common/errors.ts";
import { readText, shown } from "../common/files.ts";
import { tryJson, valueAt } from "../common/values.ts";
import type { Samples } from "../run/run.ts";
import { firstLineOf, parseStored, writeWhole } from "./lines.ts";
import { samplesIn } from "./run-files.ts";

const REMEDY = "Restore it from git, or replace it: run `stillgood calibrate`, then `stillgood promote`.";

export function repliesPathOf(baselinePath: string): string {
  return baselinePath.replace(/\.json$/, ".replies.jsonl");
}

export function parseBaseline(text: string, place: string): Baseline {
  const baseline = parseStored(baselineSchema, text, place, REMEDY);
  if (baseline.hash === hashOfBaseline(baseline)) return baseline;
  throw new StillgoodError(
    "bad-stored-file",
    `${place} was edited by hand or damaged: it no longer matches its hash. ${REMEDY}`,
  );
}

/** The hashes of the baselines in a text, which holds two after a merge conflict. */
export function hashesIn(text: string): string[] {
  return [...text.matchAll(/^ {2}"hash": "([0-9a-f]+)"/gm)].map(([, hash = ""]) => hash);
}

/** `spareRoom` is an ignored folder, where new replies wait until their baseline is in place. */
export async function readBaseline(path: string, spareRoom: string): Promise<Baseline | undefined> {
  if (!existsSync(path)) return undefined;
  const baseline = parseBaseline(readText(path), shown(path));
  const replies =
    (await repliesFor(baseline, repliesPathOf(path))) ??
    (await repliesFor(baseline, waitingPath(baseline, spareRoom)));
  return { ...baseline, replies };
}

/** The replies in a file, if they are this baseline's own. */
export async function repliesFor({ hash }: Baseline, path: string): Promise<Samples | undefined> {
  const isOwn = existsSync(path) && valueAt(tryJson((await firstLineOf(path)) ?? ""), "baseline") === hash;
  return isOwn ? samplesIn(path, REMEDY) : undefined;
}

/** Two files cannot be replaced at once, so the baseline's rename decides, and its replies are found either way. */
export async function writeBaseline(path: string, spareRoom: string, baseline: Baseline): Promise<void> {
  const { replies, hash, format } = baseline;
  const waiting = waitingPath(baseline, spareRoom);
  const draft = `${waiting}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    if (replies) {
      const lines = async function* (): AsyncGenerator<string> {
        yield `${JSON.stringify({ format, baseline: hash })}\n`;
        for await (const sample of replies()) yield `${JSON.stringify(sample)}\n`;
      };
      await pipeline(lines, createWriteStream(draft, { flush: true, highWaterMark: 2 ** 20 }));
      renameSync(draft, waiting);
    }
    writeWhole(path, baselineText(baseline));
  } finally {
    rmSync(draft, { force: true });
  }
  if (replies) renameSync(waiting, repliesPathOf(path));
  else rmSync(repliesPathOf(path), { force: true });
}

function waitingPath({ hash }: Baseline, spareRoom: string): string {
  return join(spareRoom, `replies-${hash}.waiting`);
}
