import { repositoryRoot } from "../common/files.ts";
import { sum } from "../common/numbers.ts";
import { plural } from "../common/words.ts";
import { routedJudge } from "../judges/routing.ts";
import type { Case } from "../suite/cases.ts";
import { neededEnv } from "../suite/known-secrets.ts";
import type { Suite } from "../suite/suite.ts";
import { unknownToolsNote } from "../suite/problems/forbidden-calls.ts";
import { unsentNotes } from "../suite/problems/unsent.ts";
import { watchProblem } from "../suite/watch.ts";
import { callsPerSample } from "../conversation/conversation.ts";
import type { Session } from "../session/session.ts";
import { recordingOf } from "./source.ts";
import type { Estimate } from "./estimate.ts";

export interface Validation {
  suite: string;
  cases: number;
  skipped: number;
  samples: number;
  /** For one full run, before retries and redraws. */
  calls: number;
  judgeCalls: number;
  /** Missing where no price is known. */
  estimate?: Estimate;
  /** Variables that a run will need and that are not set here. */
  missingEnv: string[];
  /** Why a check would be inconclusive today. */
  blockers: string[];
  warning?: string;
  /** What does not reach the target, and checks that may be unable to fail. */
  notes: string[];
}

export const TOO_SMALL = "No baseline can be made";

/** What a run would take, and what would stand in its way. */
export function planOf({ suite, routing, context }: Session): Validation {
  const small = tooFewCases(suite);
  const isReplay = recordingOf(suite) !== undefined;
  const judgements = ({ rubrics, family }: Case): number =>
    sum(
      rubrics.map(
        ({ judge, isPreference }) =>
          (isPreference ? 2 : 1) * (suite.judges[routedJudge(judge, family, routing.routes)]?.samples ?? 0),
      ),
    );
  return {
    suite: suite.name,
    cases: suite.cases.length,
    skipped: suite.skipped.length,
    samples: suite.samples,
    calls:
      suite.samples * sum(suite.cases.map((item) => (isReplay ? 1 : callsPerSample(item, suite.prompt)))),
    judgeCalls: suite.samples * sum(suite.cases.map(judgements)),
    missingEnv: neededEnv(suite, context.env).filter((name) => !context.env[name]),
    blockers: [...routing.blockers, ...(small ? [`${TOO_SMALL}: ${small}`] : [])],
    warning: watchProblem(suite, repositoryRoot(suite.directory)),
    notes: [...unsentNotes(suite), unknownToolsNote(suite) ?? []].flat(),
  };
}

export function tooFewCases({ cases, coverage }: Suite): string | undefined {
  if (cases.length >= coverage.minCases) return undefined;
  return (
    `the suite is too small. It has ${plural(cases.length, "case")}, and a comparison needs ${coverage.minCases}. ` +
    `Add cases, or set \`coverage: { minCases: ${cases.length} }\`. With so few cases, only large drops will show.`
  );
}
