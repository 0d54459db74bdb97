import { evidenceOf } from "../baseline/format.ts";
import { StillgoodError } from "../common/errors.ts";
import { quote } from "../common/words.ts";
import { type CaseStory, findCase, samplesByCase, storyOf } from "../evidence/case-story.ts";
import { matchedTo } from "../evidence/matching.ts";
import { Run } from "../evidence/run.ts";
import { only, type Samples } from "../evidence/samples.ts";
import { snapshotOf } from "../evidence/snapshot.ts";
import { sameInputs } from "../grading/staleness.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";

/** A case's raw replies in the given run; or else in the latest run that has any; or else in the baseline. */
export async function showCase(
  suite: Suite,
  words: string,
  given: Run | undefined,
  store: Store,
): Promise<CaseStory> {
  const item = findCase(suite, words);
  const has = (run?: Run): Run | undefined => (run?.evidence.results.has(item.id) ? run : undefined);
  const run = given ?? has(await store.latestRun(() => true)) ?? has(await store.latestRun());
  const source = run ? run.evidence.samples : await approvedSamples(suite, store);
  const samples = (await samplesByCase(source, [item.id])).get(item.id)!;
  const isObserved = run && samples.some(({ reply }) => reply.modelCalls?.length);
  const approved = isObserved
    ? await samplesByCase(await approvedSamples(suite, store), [item.id])
    : undefined;
  if (samples.length > 0) return storyOf(item, run?.id ?? null, samples, approved?.get(item.id));
  throw new StillgoodError(
    "bad-input",
    `No reply to ${quote(item.id)} is stored${given ? " in that run" : ""}. Draw some with \`stillgood run --case\`.`,
  );
}

/** Each case of a run, with the baseline's replies beside its own. */
export async function showRun(suite: Suite, run: Run, store: Store): Promise<CaseStory[]> {
  const cases = suite.cases.filter(({ id }) => run.evidence.results.has(id));
  const ids = cases.map(({ id }) => id);
  const [now, before] = [
    await samplesByCase(run.evidence.samples, ids),
    await samplesByCase(await approvedSamples(suite, store), ids),
  ];
  return cases.map((item) => storyOf(item, run.id, now.get(item.id)!, before.get(item.id)));
}

/** Without its replies to what a case asked before it was edited. */
async function approvedSamples(suite: Suite, store: Store): Promise<Samples | undefined> {
  const baseline = await store.replaceableBaseline();
  if (!baseline) return undefined;
  const side = matchedTo(
    snapshotOf(suite, {}, (text) => text),
    evidenceOf(baseline),
  );
  const same = sameInputs(suite, side);
  return side.samples && only(side.samples, (sample) => same.has(sample.case));
}
