import { createHash, hash as hashText, randomBytes } from "node:crypto";
import { createWriteStream, existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { CALIBRATION_RUNS } from "../baseline/build.ts";
import { type Baseline, baselineSchema, baselineText, hashOfBaseline } from "../baseline/format.ts";
import { StillgoodError } from "../common/errors.ts";
import { readText, shown } from "../common/files.ts";
import { sum } from "../common/numbers.ts";
import { append, tryJson, valueAt } from "../common/values.ts";
import type { Reply } from "../model/reply.ts";
import { judgeRepliesOf, modelCallsOf, repliesOf, type Sample, sampleSchema } from "../evidence/records.ts";
import { Run } from "../evidence/run.ts";
import { mapped, type Samples } from "../evidence/samples.ts";
import { firstLineOf, linesOf, parseStored, writeWhole } from "./lines.ts";
import * as z from "zod";
import { withoutRequests } from "../baseline/requests.ts";

const REMEDY = 'Restore it from git, or replace it: run `stillgood accept --note "why"`.';

export function repliesPathOf(baselinePath: string): string {
  return baselinePath.replace(/\.json$/, ".replies.jsonl");
}

export function parseBaseline(text: string, place: string): Baseline {
  const baseline = parseStored(baselineSchema, text, place, REMEDY);
  if (baseline.hash !== hashOfBaseline(baseline)) throw tampered(place);
  return baseline;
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
  return isOwn ? () => verifiedReplies(path) : undefined;
}

/** Samples that differ only in how long they took are one line, with the latencies of each further one. */
const storedReplySchema = sampleSchema.extend({
  repeats: z.array(z.array(z.number().nullable())).optional(),
});

function timedRepliesOf(sample: Sample): Pick<Reply, "latencyMs">[] {
  return [...repliesOf(sample), ...judgeRepliesOf(sample), ...modelCallsOf(sample)];
}

function contentOf(sample: Sample): string {
  const timed = new Set<unknown>(timedRepliesOf(sample));
  return JSON.stringify(sample, (_, value: unknown) =>
    timed.has(value) ? { ...(value as Reply), latencyMs: undefined } : value,
  );
}

async function* distinctLines(replies: Samples): AsyncGenerator<string> {
  const keyOf = (sample: Sample): string => hashText("sha1", contentOf(sample), "base64");
  const latencies = new Map<string, (number | undefined)[][]>();
  for await (const sample of replies())
    append(
      latencies,
      keyOf(sample),
      timedRepliesOf(sample).map(({ latencyMs }) => latencyMs),
    );
  for await (const sample of replies()) {
    const key = keyOf(sample);
    const repeats = latencies.get(key)?.slice(1);
    latencies.delete(key);
    if (repeats) yield JSON.stringify({ ...sample, repeats: repeats.length > 0 ? repeats : undefined });
  }
}

/** About how many bytes a baseline's replies will take, going by the first of its three runs. */
export async function repliesSizeOf({ evidence: { samples }, verdicts }: Run): Promise<number> {
  let [bytes, lines] = [0, 0];
  for await (const line of distinctLines(mapped(samples, withoutRequests)))
    [bytes, lines] = [bytes + Buffer.byteLength(line), lines + 1];
  const shareThatIsNew = lines / sum(Object.values(verdicts));
  return bytes * (1 + (CALIBRATION_RUNS - 1) * shareThatIsNew ** 2);
}

/** A rescored baseline is only as true as its replies, so their last line is a hash of the others. */
async function* replyLines(baseline: Baseline, replies: Samples): AsyncGenerator<string> {
  const digest = createHash("sha256");
  yield `${JSON.stringify({ format: baseline.format, baseline: baseline.hash })}\n`;
  for await (const line of distinctLines(replies)) {
    digest.update(line);
    yield `${line}\n`;
  }
  yield `${JSON.stringify({ sha256: digest.digest("hex") })}\n`;
}

async function* verifiedReplies(path: string): AsyncGenerator<Sample> {
  const place = shown(path);
  const digest = createHash("sha256");
  let stated: unknown;
  let number = 0;
  for await (const line of linesOf(path)) {
    number++;
    if (line.startsWith('{"case":')) {
      digest.update(line.trimEnd());
      const { repeats = [], ...sample } = parseStored(storedReplySchema, line, `${place}:${number}`, REMEDY);
      const text = repeats.length > 0 ? JSON.stringify(sample) : "";
      yield sample;
      for (const latencies of repeats) {
        const copy = JSON.parse(text) as Sample;
        timedRepliesOf(copy).forEach((reply, index) => (reply.latencyMs = latencies[index] ?? undefined));
        yield copy;
      }
    } else {
      stated ??= valueAt(tryJson(line), "sha256");
    }
  }
  if (stated !== digest.digest("hex")) throw tampered(place);
}

function tampered(place: string): StillgoodError {
  return new StillgoodError(
    "bad-stored-file",
    `${place} was edited by hand or damaged: it no longer matches its hash. ${REMEDY}`,
  );
}

/** Two files cannot be replaced at once, so the baseline's rename decides, and its replies are found either way. */
export async function writeBaseline(path: string, spareRoom: string, baseline: Baseline): Promise<void> {
  const { replies } = baseline;
  const waiting = waitingPath(baseline, spareRoom);
  const draft = `${waiting}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    if (replies) {
      await pipeline(
        replyLines(baseline, replies),
        createWriteStream(draft, { flush: true, highWaterMark: 2 ** 20 }),
      );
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
