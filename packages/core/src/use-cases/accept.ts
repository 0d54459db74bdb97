import { hasOnlyAdditions } from "../baseline/additions.ts";
import { noteProblem } from "../baseline/given-up.ts";
import { moveBetween } from "../baseline/move.ts";
import { stopPromotionIf } from "../baseline/promotion-rules.ts";
import type { Acceptance } from "../baseline/renewal.ts";
import { mismatchOf } from "../changes/mismatch.ts";
import { gateFigures } from "../report/headline.ts";
import { Budget } from "../session/budget.ts";
import { tooFewCases } from "../sampling/plan.ts";
import { isRecent } from "../sampling/top-up.ts";
import type { Suite } from "../suite/suite.ts";
import { calibrate, type CalibrateOptions } from "./calibrate.ts";
import { compare } from "./compare.ts";
import { promote, promoteAdditions, type PromoteOptions, unreadableProblem } from "./promote.ts";
import { withSession } from "./session.ts";

export interface AcceptOptions extends PromoteOptions, Pick<CalibrateOptions, "from"> {}

/** Makes today's behaviour the baseline, and pays only for the samples that are still missing. */
export async function accept(suite: Suite, given: AcceptOptions = {}): Promise<Acceptance> {
  const options = { ...given, budget: given.budget ?? new Budget(given.maxCost) };
  const { store, note } = options;
  stopPromotionIf(tooFewCases(suite));
  const previous = options.previous ?? (await store?.replaceableBaseline());
  stopPromotionIf(unreadableProblem(previous, options));
  const { latest, isOnlyAdded } = await withSession(suite, options, async (session) => {
    stopPromotionIf(session.routing.blockers[0]);
    const stored =
      options.from ?? (await store?.latestRun(({ kind }) => kind === "check" || kind === "calibration"));
    const isUsable =
      stored &&
      !mismatchOf(stored, suite, session.today) &&
      (stored === options.from || isRecent(stored, session.now(), previous?.hash));
    return {
      latest: isUsable ? stored : undefined,
      isOnlyAdded: previous && hasOnlyAdditions(session, previous),
    };
  });
  const resume = latest?.header.kind === "calibration";
  const from = resume ? undefined : latest;
  // What the check showed is known now, so a missing note is told before anything is paid for.
  const seen =
    previous && from && (isOnlyAdded || !note?.trim())
      ? await compare(suite, from, previous, options)
      : undefined;
  const failed =
    seen?.gates.filter(
      ({ status, reason }) =>
        (status === "fail" && !reason?.startsWith("past-bound")) || reason === "not-this-change",
    ) ?? [];
  stopPromotionIf(noteProblem(failed.map(gateFigures), note));

  const { budget } = options;
  const drawnBefore = budget.drawn;
  let calibration =
    isOnlyAdded && !resume && failed.length === 0
      ? undefined
      : await calibrate(suite, { ...options, from, resume });
  // One that failed earlier would otherwise be refused for ever.
  if (calibration?.problem && budget.drawn === drawnBefore)
    calibration = await calibrate(suite, { ...options, from: undefined });
  const settings = { ...options, previous };
  const baseline = calibration
    ? await promote(suite, calibration.runs, settings)
    : await promoteAdditions(suite, previous, settings);
  const move = previous && moveBetween(previous, baseline, store?.loadMigrations() ?? []);
  return { baseline, move, calibration, samples: budget.drawn - drawnBefore };
}
