import {
  type Comparison,
  headlineOf,
  type Options,
  type Outcome,
  type OutputFilter,
  type Paid,
  type Report,
  type Store,
  type Suite,
} from "@stillgood/core";
import type { ChangedFiles } from "./changed-files.ts";
import type { Event } from "./event.ts";
import type { GitHub } from "./github.ts";
import type { Inputs } from "./inputs.ts";

/** What the whole step shares. */
export interface Step {
  inputs: Inputs;
  event: Event;
  github: GitHub;
  changedFiles: ChangedFiles;
  /** Blanks secrets in all that is logged or posted. */
  filter: OutputFilter;
  /** Where the paths of the inputs start. */
  workspace: string;
  /** A folder of this step's own, outside the checkout. */
  scratch: string;
}

/** The work on one suite. */
export interface Job extends Step {
  /** The root of the checkout, which `actions/checkout` may have put below the workspace. */
  root: string;
  /** The suite's file, from the root of the repository. */
  path: string;
  suite: Suite;
  store: Store;
  options: Options & { store: Store };
  /** What has been paid for this suite so far. */
  spent: () => Paid;
}

export interface Result {
  outcome: Outcome | "skipped" | "error";
  /** One sentence, for the log and the annotation. */
  headline: string;
  report: Report;
  /** The HTML page. */
  page?: string;
  pullRequest?: string;
  /** The commit of the base branch that the pull request was merged with for this check. */
  mergedWith?: string;
  /** Set where it has no verdict of its own, as for a shard, and that is no cause for a warning. */
  isQuiet?: boolean;
  needsAttention?: boolean;
  /** The lines that caused a failure. */
  annotations?: { message: string; file: string; startLine: number; endLine: number }[];
}

export function notice(outcome: Result["outcome"], headline: string, details?: string): Result {
  const tone = outcome === "error" ? "bad" : "unsure";
  return {
    outcome,
    headline: details ? `${headline}: ${details}` : headline,
    report: () => [
      { kind: "title", text: headline, tone },
      ...(details ? [{ kind: "verbatim", text: details.slice(0, 20_000) } as const] : []),
    ],
  };
}

/** The outcome for the log, where no report follows it. */
export function logLineOf(comparison: Comparison): string {
  return [headlineOf(comparison), ...comparison.blockers].join(". ");
}
