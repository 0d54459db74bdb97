/** What a report says about the samples that were not paid for. */
import { plural, whole } from "../common/words.ts";
import type { Comparison } from "../comparison/comparison.ts";

export function reuseLine({ reused, run }: Comparison): string {
  const { taken, note } = run.header.reuse ?? {};
  const total = run.evidence.cases.length;
  return [
    reused > 0 &&
      `${whole(reused)} of ${plural(total, "case")} ${reused === 1 ? "sends" : "send"} the same requests as before, and ${reused === 1 ? "was" : "were"} not sampled.`,
    taken &&
      `The samples of ${plural(taken.cases, "case")} are those of an earlier push that sent the same requests, drawn at ${taken.sampledAt.slice(0, 16).replace("T", " ")} UTC.`,
    !taken && note,
  ]
    .filter(Boolean)
    .join(" ");
}

export function keptLine(kept: number | undefined): string | undefined {
  return kept
    ? `${plural(kept, "case sends", "cases send")} the same requests as before, and ${kept === 1 ? "keeps its" : "keep their"} approved samples.`
    : undefined;
}
