/** What checks and nightly runs share: where the first batch comes from. */
import { resolve } from "node:path";
import type { Job } from "./job.ts";
import * as core from "@stillgood/core";

export async function gate(
  { suite, options, inputs, workspace }: Job,
  baseline: core.Baseline | undefined,
  settings: core.CheckOptions,
): Promise<core.Comparison> {
  // Without a key the shards were skipped, and that is the cause to name, not their absence.
  if (inputs.merge) core.requireKeys(suite, options);
  const shards = inputs.merge ? await core.findShards(suite, [resolve(workspace, inputs.merge)]) : undefined;
  const from = shards && (await core.merge(suite, shards, options));
  return core.check(suite, baseline, { ...options, ...settings, blame: inputs.blame, from });
}
