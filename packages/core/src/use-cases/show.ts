import { StillgoodError } from "../common/errors.ts";
import { quote, suggest } from "../common/words.ts";
import type { Sample } from "../run/records.ts";
import type { Run } from "../run/run.ts";
import type { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";

export interface CaseStory {
  id: string;
  /** Null where the replies are the baseline's. */
  run: string | null;
  vars: unknown;
  expected: unknown;
  samples: Sample[];
}

/** A case's raw replies in a run, or else in the baseline. */
export async function showCase(
  suite: Suite,
  id: string,
  run: Run | undefined,
  store?: Store,
): Promise<CaseStory> {
  const cases = [...suite.cases, ...suite.skipped];
  const item = cases.find((one) => one.id === id);
  if (!item && !run?.evidence.marks.has(id)) {
    throw new StillgoodError(
      "bad-input",
      `No case has the id ${quote(id)}. ${suggest(
        id,
        cases.map((one) => one.id),
      )}`,
    );
  }
  const source = run ? run.evidence.samples : (await store?.ownBaseline())?.replies;
  const samples: Sample[] = [];
  for await (const sample of source?.() ?? []) if (sample.case === id) samples.push(sample);
  if (samples.length === 0)
    throw new StillgoodError("bad-input", `No reply to ${quote(id)} is stored. Run \`stillgood run\` first.`);
  return { id, run: run?.id ?? null, vars: item?.vars, expected: item?.expected, samples };
}
