import { repositoryRoot } from "../common/files.ts";
import { sum } from "../common/numbers.ts";
import { unique } from "../common/values.ts";
import { callsPerSample } from "../sampling/conversation.ts";
import type { Case } from "../suite/cases.ts";
import { judgesInUse } from "../suite/setup.ts";
import type { Suite } from "../suite/suite.ts";
import { watchProblem } from "../suite/watch.ts";
import { openCode } from "../targets/open.ts";
import { keyEnvOf } from "../targets/providers/provider.ts";
import { envNamesIn, requireEnv } from "../targets/secrets.ts";
import type { Environment } from "../targets/target.ts";
import { openGrader } from "../verdicts/grader.ts";
import { routedJudge } from "../verdicts/judges/bench.ts";
import { type Options, withSession } from "./session.ts";

export interface Validation {
  suite: string;
  cases: number;
  skipped: number;
  samples: number;
  /** For one full run, before retries and redraws. */
  calls: number;
  judgeCalls: number;
  /** Variables that a run will need and that are not set here. */
  missingEnv: string[];
  /** Why a check would be inconclusive today. */
  blocks: string[];
  warning?: string;
}

/** Loads all that a run would load, and makes no paid call. */
export function validate(suite: Suite, options: Options = {}): Promise<Validation> {
  return withSession(suite, options, async (session) => {
    const { routing, context } = session;
    await openGrader(suite, await session.bench([]), context);
    if ("module" in suite.target) await openCode(suite.target, context);
    await options.store?.ownBaseline();

    const judgements = ({ checks, family }: Case): number =>
      sum(
        checks.map(
          (check) =>
            (check.type === "rubric" &&
              suite.judges[routedJudge(check.judge, family, routing.routes)]?.samples) ||
            0,
        ),
      );
    return {
      suite: suite.name,
      cases: suite.cases.length,
      skipped: suite.skipped.length,
      samples: suite.samples,
      calls:
        suite.samples *
        sum(suite.cases.map((item) => (session.recording ? 1 : callsPerSample(item, suite.prompt)))),
      judgeCalls: suite.samples * sum(suite.cases.map(judgements)),
      missingEnv: neededEnv(suite, context.env).filter((name) => !context.env[name]),
      blocks: routing.blocks,
      warning: watchProblem(suite, repositoryRoot(suite.directory)),
    };
  });
}

/** Throws for the first variable that a run would miss. */
export function requireKeys(suite: Suite, { env = process.env }: Options): void {
  for (const name of neededEnv(suite, env)) requireEnv(env, name);
}

function neededEnv(suite: Suite, env: Environment): string[] {
  const targets = [suite.target, ...judgesInUse(suite).map(({ target }) => target)];
  const keys = targets.flatMap((target) => ("provider" in target && keyEnvOf(target, env)) || []);
  return unique([...keys, ...envNamesIn(targets), ...suite.secrets]);
}
