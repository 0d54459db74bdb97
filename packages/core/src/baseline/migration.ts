/** A migration note: the record that a judge or rubric changed, why, and by how much. */
import * as z from "zod";
import { judgeChanges } from "../changes/judge-changes.ts";
import { exceeds, meanOrNull, rounded } from "../common/numbers.ts";
import { crosses } from "../gate/rules/bound.ts";
import { Contrast } from "../gate/contrast.ts";
import { type Gate, gatesFor } from "../gate/gates.ts";
import type { Pair } from "../gate/pairs.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { formatSchema } from "../model/format.ts";
import { judgesServedAnew, servedSchema } from "../evidence/served.ts";
import { rulerOf, type Rules } from "../evidence/snapshot.ts";
import { type Baseline, evidenceOf } from "./format.ts";

const shift = z.object({ before: z.number().nullable(), after: z.number().nullable() });

export const migrationSchema = z.object({
  format: formatSchema,
  note: z.string(),
  migratedAt: z.string(),
  /** The baseline that was rescored, and the judges and rubrics that it was rescored under. */
  baseline: z.string(),
  ruler: z.string(),
  served: servedSchema,
  changes: z.array(z.string()),
  /** Null where the baseline kept no replies to measure the change on. */
  families: z
    .array(
      z.object({
        family: z.string().nullable(),
        passRate: shift,
        score: shift,
        flipped: z.int(),
        of: z.int(),
        /** The gates that would decide otherwise on the same replies. */
        gates: z.array(z.string()),
      }),
    )
    .nullable(),
});
export type Migration = z.output<typeof migrationSchema>;

/** The note that records the step from a baseline's judges to these. */
export function migrationBetween(
  baseline: Baseline,
  next: Evidence,
  migrations: readonly Migration[],
): Migration | undefined {
  return migrations.findLast(
    ({ baseline: hash, ruler, served }) =>
      hash === baseline.hash && ruler === rulerOf(next) && judgesServedAnew(served, next.served).length === 0,
  );
}

/** What changed about the judges that no note records. */
export function unrecordedJudgeChanges(
  baseline: Baseline,
  next: Evidence,
  migrations: readonly Migration[],
): string[] {
  return migrationBetween(baseline, next, migrations)
    ? []
    : judgeChanges(evidenceOf(baseline), next).changes.map(({ text }) => text);
}

/** `pairs` holds the same replies on both sides, under the old judge and the new. */
export function shiftByFamily(
  pairs: readonly Pair[],
  flips: ReadonlyMap<string, number>,
  rules: Rules,
): NonNullable<Migration["families"]> {
  const gates = gatesFor(pairs, rules);
  const otherwise = gates.filter((gate) => decidesOtherwise(gate));
  return [...Map.groupBy(pairs, ({ family }) => family)].map(([family, members]) => {
    const shiftOf = (chosen: Gate[]): z.output<typeof shift> => {
      const contrasts = chosen.map((gate) => new Contrast({ ...gate, pairs: members }, "both"));
      const meanOf = (side: "baseline" | "current"): number | null => {
        const value = meanOrNull(contrasts.flatMap((contrast) => contrast[side].value ?? []));
        return value && rounded(value);
      };
      return { before: meanOf("baseline"), after: meanOf("current") };
    };
    return {
      family: family ?? null,
      passRate: shiftOf(gates.filter(({ isMain }) => isMain)),
      score: shiftOf(gates.filter((gate) => gate.metric === "score" && gate.family === undefined)),
      flipped: members.reduce((total, { id }) => total + (flips.get(id) ?? 0), 0),
      of: members.reduce((total, { before }) => total + before.length, 0),
      gates: otherwise
        .filter((gate) => gate.family === undefined || gate.family === family)
        .map((gate) =>
          [gate.metric, gate.check, gate.family === family ? undefined : "overall"].filter(Boolean).join(" "),
        ),
    };
  });
}

function decidesOtherwise(gate: Gate): boolean {
  const { baseline, current, drop, tolerance } = new Contrast(gate, "both");
  if (baseline.value === null || current.value === null) return false;
  return exceeds(Math.abs(drop), tolerance) || crosses(gate, baseline.value) !== crosses(gate, current.value);
}
