/** For an accept: the baseline's own samples of the cases that are unchanged, so that only the others are paid for. */
import { append } from "../common/values.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { repliesOf, type Sample, type SampleResult } from "../evidence/records.ts";
import { align } from "../grading/alignment.ts";
import { Grading } from "../grading/grading.ts";
import type { Reply } from "../model/reply.ts";
import type { Session } from "../session/session.ts";
import { chainKey } from "./chains.ts";
import { mayReuse, unchangedSince } from "./unchanged.ts";

export interface KeptSamples {
  ids: ReadonlySet<string>;
  /** For each of the baseline's runs. */
  runs: Sample[][];
}

/** `runsOf` gives a case's results run by run. `drawn` are the cases that have new samples already. */
export async function keptSamples(
  session: Session,
  baseline: Evidence,
  runsOf: (id: string) => SampleResult[][],
  drawn: Pick<ReadonlySet<string>, "has">,
): Promise<KeptSamples | undefined> {
  if (!mayReuse(session.suite) || baseline.config.rules.samples !== session.suite.samples) return undefined;
  const played = new Map<string, Reply[]>();
  const { same } = await unchangedSince(session, baseline, (key, { replies }) => played.set(key, replies));
  const ids = new Set([...same].filter((id) => !drawn.has(id)));
  if (ids.size === 0) return undefined;
  const graded = await align(new Grading(session), {
    ...baseline,
    cases: baseline.cases.filter(({ id }) => ids.has(id)),
  });
  if (graded.blocker) return undefined;

  const byCase = new Map<string, Sample[]>();
  for await (const sample of graded.samples!()) {
    if (!ids.has(sample.case)) continue;
    append(byCase, sample.case, { ...withRequests(sample, played.get(chainKey(sample))), isReused: true });
  }
  const runs: Sample[][] = [];
  for (const [id, samples] of byCase)
    for (const [at, dealt] of dealtOut(samples, runsOf(id)).entries()) (runs[at] ??= []).push(...dealt);
  return { ids, runs };
}

/** Stored replies are grouped by their text. This puts each back in a run that had its verdict. */
function dealtOut(samples: Sample[], runs: readonly SampleResult[][]): Sample[][] {
  const take = ({ verdict, extra }: SampleResult): Sample => {
    const at = samples.findIndex((sample) => sample.verdict === verdict);
    return { ...samples.splice(Math.max(0, at), 1)[0]!, extra };
  };
  return runs.map((results) => results.map(take));
}

/** A baseline keeps no requests, and the next one needs their lines. The playback has just sent the very same. */
function withRequests(sample: Sample, played: readonly Reply[] = []): Sample {
  const replies = repliesOf(sample).map((reply, turn): Reply => {
    const sent = played[turn]?.modelCalls ?? [];
    const modelCalls = reply.modelCalls?.map((call) => {
      const { request, repeatedParts } = sent.find(({ hash }) => hash === call.hash) ?? {};
      return { ...call, request, repeatedParts };
    });
    return { ...reply, modelCalls };
  });
  return { ...sample, reply: replies.at(-1)!, earlier: sample.earlier && replies.slice(0, -1) };
}
