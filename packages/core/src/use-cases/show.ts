import { type CaseStory, storyOf } from "../run/case-story.ts";
import { Run } from "../run/run.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";

/** A case's raw replies in a run, or else in the baseline. */
export async function showCase(
  suite: Suite,
  id: string,
  run: Run | undefined,
  store: Store,
): Promise<CaseStory> {
  return storyOf(suite, id, run, run ? undefined : (await store.ownBaseline())?.replies);
}
