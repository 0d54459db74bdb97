import { openGrader } from "../checks/grader.ts";
import { openPanel } from "../judges/panel.ts";
import { planOf, type Validation } from "../sampling/plan.ts";
import { openTools } from "../conversation/tools.ts";
import { neededEnv } from "../suite/known-secrets.ts";
import type { Suite } from "../suite/suite.ts";
import { requireEnv } from "../targets/secrets.ts";
import { type Options, withSession } from "./session.ts";
import { CALIBRATION_RUNS } from "../baseline/build.ts";
import { evidenceOf } from "../baseline/format.ts";
import { estimateOf } from "../sampling/estimate.ts";

/** Loads all that a run would load, and makes no paid call. */
export function validate(suite: Suite, options: Options = {}): Promise<Validation> {
  return withSession(suite, options, async (session) => {
    const { routing, reviews, context } = session;
    await openGrader(suite, openPanel([], routing.routes, reviews, context), context);
    await openTools(suite, context);
    await suite.target.tryOut?.(context);
    const baseline = await options.store?.ownBaseline();
    const stored = baseline ? evidenceOf(baseline) : (await options.store?.latestRun(() => true))?.evidence;
    return { ...planOf(session), estimate: await estimateOf(suite, stored, CALIBRATION_RUNS) };
  });
}

/** Throws for the first variable that a run would miss. */
export function requireKeys(suite: Suite, { env = process.env }: Options): void {
  for (const name of neededEnv(suite, env)) requireEnv(env, name);
}
