import { StillgoodError } from "../common/errors.ts";
import { quote, suggest } from "../common/words.ts";
import type { Suite } from "../suite/suite.ts";
import { caseResultOf } from "./case-result.ts";
import type { Sample } from "./records.ts";
import { Run } from "./run.ts";
import type { Samples } from "./samples.ts";

export interface CaseStory {
  id: string;
  /** Null where the replies are the baseline's. */
  run: string | null;
  vars: unknown;
  expected: unknown;
  /** The share of its graded replies that are on the side of the majority. */
  agreement?: number;
  samples: Sample[];
}

/** A case's raw replies in a run, or else in the baseline. */
export async function storyOf(
  suite: Suite,
  id: string,
  run: Run | undefined,
  approved?: Samples,
): Promise<CaseStory> {
  const cases = [...suite.cases, ...suite.skipped];
  const item = cases.find((one) => one.id === id);
  if (!item && !run?.evidence.results.has(id)) {
    throw new StillgoodError(
      "bad-input",
      `No case has the id ${quote(id)}. ${suggest(
        id,
        cases.map((one) => one.id),
      )}`,
    );
  }
  const source = run ? run.evidence.samples : approved;
  const samples: Sample[] = [];
  for await (const sample of source?.() ?? []) if (sample.case === id) samples.push(sample);
  if (samples.length === 0)
    throw new StillgoodError("bad-input", `No reply to ${quote(id)} is stored. Run \`stillgood run\` first.`);
  return {
    id,
    run: run?.id ?? null,
    vars: item?.vars,
    expected: item?.expected,
    agreement: caseResultOf(samples).agreement,
    samples,
  };
}
