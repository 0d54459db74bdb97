import type { Check } from "../checks/check.ts";
import type { Judges, Rubric } from "../judges/judge.ts";
import type { Tool } from "../model/message.ts";
import type { TargetDefinition } from "../targets/definition.ts";
import type { Case } from "./cases.ts";
import type { SuiteConfig } from "./suite-schema.ts";

/** A validated suite, with every file that it names read. */
export interface Suite extends Omit<
  SuiteConfig,
  "prompt" | "track" | "cases" | "checks" | "judges" | "target"
> {
  directory: string;
  /** The name of its file, where it has one. */
  file?: string;
  /** The paths and globs that it reads, relative to `directory`. */
  files: string[];
  target: TargetDefinition;
  prompt: { system?: string; user?: string; tools?: string };
  /** The files that those came from, where they did. */
  promptFiles: Record<string, string | undefined>;
  tools?: Tool[];
  tracked: Record<string, string>;
  /** The texts of the files that several cases read, by path. */
  sharedFiles: Record<string, string>;
  /** The variables that reach the target. Undefined where all do. */
  sentVariables?: string[];
  /** Whether it sorts its cases into labels, so that `macroF1` applies. */
  hasLabels: boolean;
  /** The cases to sample. */
  cases: Case[];
  skipped: Case[];
  checks: readonly Check[];
  /** What those ask of judges. */
  rubrics: readonly Rubric[];
  judges: Judges;
}
