/** Carries a check's run from one push of a pull request to the next, so that an equal push can take over its samples. */
import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import * as actions from "@actions/core";
import { type Comparison, mayReuse } from "@stillgood/core";
import { messageOf } from "@stillgood/core/common/errors";
import { hashOf } from "@stillgood/core/common/values";
import { forLog } from "@stillgood/core/common/words";
import * as z from "zod";
import { actionsCache, type Cache } from "./actions-cache.ts";
import type { Job } from "./job.ts";

/** A run, and beside it its verdict and its cause. */
const filesSchema = z.record(z.string().regex(/^\d{8}-\d{9}-[0-9a-f]+\.[\w.]+$/), z.string());

/** Runs `check` with the previous push's run in the store, and keeps the new run for the next. */
export async function withEarlierPush(job: Job, check: () => Promise<Comparison>): Promise<Comparison> {
  const { event, store, suite, inputs } = job;
  // Runs that came with the checkout could hold anything.
  for (const name of globSync("*.verdict", { cwd: store.runsDirectory }))
    rmSync(join(store.runsDirectory, name));
  const cache = event.pull && mayReuse(suite) ? actionsCache() : undefined;
  if (!cache) return check();

  const prefix = `stillgood-${event.pull!.number}-${hashOf([job.path, inputs["comment-key"]])}-`;
  if (!inputs.full) await restore(job, cache, prefix).catch(noting("read the earlier push's samples"));
  const comparison = await check();
  const { id, header, evidence } = comparison.run;
  if (header.reuse && evidence.results.size > 0)
    await save(job, cache, prefix, id).catch(noting("keep the samples for the next push"));
  return comparison;
}

async function restore({ store }: Job, cache: Cache, prefix: string): Promise<void> {
  const bytes = await cache.latest(prefix);
  const files = filesSchema.parse(bytes ? JSON.parse(gunzipSync(bytes).toString()) : {});
  for (const [name, text] of Object.entries(files)) writeFileSync(store.scratchPath(name), text);
}

async function save(
  { store: { runsDirectory } }: Job,
  cache: Cache,
  prefix: string,
  run: string,
): Promise<void> {
  const names = globSync(`${run}.*`, { cwd: runsDirectory });
  const files = names.map((name) => [name, readFileSync(join(runsDirectory, name), "utf8")]);
  await cache.save(prefix + run, gzipSync(JSON.stringify(Object.fromEntries(files))));
}

/** Without the cache a push is only paid for again, which is no cause for a warning. */
function noting(what: string): (error: unknown) => void {
  return (error) => actions.info(forLog(`Could not ${what}: ${messageOf(error).slice(0, 300)}.`));
}
