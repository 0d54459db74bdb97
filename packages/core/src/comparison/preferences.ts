/** How the new replies fared against the baseline's, for the report. */
import { count, mean } from "../common/numbers.ts";
import { append } from "../common/values.ts";
import { clip } from "../common/words.ts";
import type { CheckResult } from "../model/verdict.ts";
import { isInBatch } from "../evidence/batches.ts";
import { Opponents } from "../grading/opponents.ts";
import type { Samples } from "../evidence/samples.ts";

export interface PreferenceTally {
  check: string;
  wins: number;
  ties: number;
  losses: number;
  /** The mean length in characters of the replies that were compared. */
  length: { before: number; now: number };
  /** The cases that lost most often, each with one of its losses. */
  worst: { id: string; losses: number; of: number; before: string; now: string; reason?: string }[];
}

const MOST_WORST = 5;

export async function tallyPreferences(
  samples: Samples | undefined,
  opponents: Opponents | undefined,
): Promise<PreferenceTally[] | undefined> {
  if (!samples || !opponents) return undefined;
  const met = new Map<string, (NonNullable<CheckResult["preference"]> & { id: string })[]>();
  const lost = new Map<string, Pick<PreferenceTally["worst"][number], "before" | "now" | "reason">>();
  for await (const sample of samples()) {
    for (const { id, preference, reason } of isInBatch(sample, "both") ? (sample.checks ?? []) : []) {
      if (preference) append(met, id, { ...preference, id: sample.case });
      if (preference?.score !== 0) continue;
      const before = opponents.at(sample.case, preference.opponent)?.reply.output ?? "";
      lost.set(`${id} ${sample.case}`, {
        before: clip(before, 2000),
        now: clip(sample.reply.output, 2000),
        reason,
      });
    }
  }
  return [...met].map(([check, all]) => {
    const scoring = (those: typeof all, wanted: number): number =>
      count(those, ({ score }) => score === wanted);
    const worst = [...Map.groupBy(all, ({ id }) => id)]
      .map(([id, own]) => ({
        id,
        losses: scoring(own, 0),
        of: own.length,
        net: scoring(own, 0) - scoring(own, 1),
      }))
      .filter(({ net }) => net > 0)
      .sort((a, b) => b.net - a.net)
      .slice(0, MOST_WORST);
    return {
      check,
      wins: scoring(all, 1),
      ties: scoring(all, 0.5),
      losses: scoring(all, 0),
      length: {
        before: Math.round(mean(all.map(({ opponentLength }) => opponentLength))),
        now: Math.round(mean(all.map(({ length }) => length))),
      },
      worst: worst.map(({ id, losses, of }) => ({ id, losses, of, ...lost.get(`${check} ${id}`)! })),
    };
  });
}
