import type { Check } from "../checks/check.ts";
import type { Judges, Rubric } from "../judges/judge.ts";
import type { Case } from "./cases.ts";
import type { Feature } from "./prompts.ts";
import type { SuiteConfig } from "./suite-schema.ts";
import type { VariantConfig } from "./variants.ts";
/** A validated suite, with every file that it names read. */
export interface Suite extends Omit<SuiteConfig, "prompt" | "track" | "cases" | "checks" | "judges" | "target" | "variants">, Feature {
    directory: string;
    /** The name of its file, where it has one. */
    file?: string;
    /** The paths and globs that it reads, relative to `directory`. */
    files: string[];
    /** The files that its modules and commands start from: those that make the replies, and all, with checks and judges. */
    programs: Record<"app" | "all", string[][]>;
    variants: Record<string, Feature>;
    /** Merges one more variant over it. */
    variantWith: (config: VariantConfig) => Feature;
    /** A hash of the user's code that picks the answer out of a reply. */
    answerCode?: string;
    toolLoopText?: string;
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
