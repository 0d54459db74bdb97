/** Signs in a calibration that an app answers a repeated question from a cache. Such repeats are one draw, not many. */
import { count } from "../common/numbers.ts";
import { unique } from "../common/values.ts";
import type { SampleResult } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";
import { COPIES } from "../gate/thresholds.ts";
import { isContent } from "../model/verdict.ts";
import { CALIBRATION_RUNS } from "./build.ts";
import { firstBatch } from "./median.ts";

/** For each case, its answers in each run. */
function answersIn(runs: readonly Run[]): SampleResult[][][] {
  const isWhole =
    runs.length === CALIBRATION_RUNS &&
    runs.every(({ status, header }) => status === "complete" && !header.replay);
  return isWhole
    ? runs[0]!.evidence.cases.map(({ id }) => runs.map((run) => firstBatch(run, id).filter(isContent)))
    : [];
}

function varies(results: readonly SampleResult[]): boolean {
  return unique(results.map(({ verdict }) => verdict)).length > 1;
}

/**
 * Whether a process calls its model only the first time that it is asked a case. Where its calls cannot be seen, that
 * shows in verdicts that differ between processes and never within one. The first run may hold a check's samples too.
 */
export function repeatsAreCopies(runs: readonly Run[]): boolean {
  const cases = answersIn(runs);
  const { sent } = runs.at(-1) ?? {};
  if (
    cases.length > 0 &&
    sent &&
    2 * count([...sent.silent.keys()], (id) => sent.cases.has(id)) > cases.length
  )
    return true;
  if (cases.some((ofCase) => ofCase.slice(1).some(varies))) return false;
  const repeats = (runs[0]?.evidence.config.rules.samples ?? 1) - 1;
  const flipped = count(cases, (ofCase) => varies(ofCase.filter((results) => !varies(results)).flat()));
  return flipped * repeats >= COPIES.leastRepeats;
}

/** A cache on disk or behind a service outlives our processes. It shows in repeats that all agree and take no time. */
export function cacheWarning(runs: readonly Run[]): string | undefined {
  const cases = answersIn(runs);
  // Where an app's calls are observed, the report counts the repeats that made none.
  if (runs.some(({ sent }) => sent?.cases.size) || cases.some((ofCase) => varies(ofCase.flat())))
    return undefined;
  const isCached = (ofCase: SampleResult[][]): boolean => {
    // A cold start is slow in every run, so the slowest sample of each is compared.
    const [first = 0, ...later] = ofCase.map((results) =>
      Math.max(...results.map(({ latencyMs = 0 }) => latencyMs)),
    );
    return first >= COPIES.leastFirstMs && Math.max(...later) <= COPIES.timeShare * first;
  };
  return 2 * count(cases, isCached) > cases.length
    ? "The target seems to answer from a cache that stillgood cannot clear: repeats of a case all agree, and come back at once. " +
        "One reply then counts as many, so a check can be red or green by chance. Turn the cache off for this suite, and accept again."
    : undefined;
}
