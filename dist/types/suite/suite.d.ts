import type { Tool } from "../targets/target.ts";
import { type Case } from "./cases.ts";
import { type Check } from "./checks.ts";
import { type JudgeConfig, type SuiteConfig, type SuiteInput } from "./suite-schema.ts";
import type { TargetConfig } from "./target-schema.ts";
/** A validated suite, with every file that it names read. */
export interface Suite extends Omit<SuiteConfig, "prompt" | "track" | "cases" | "checks" | "judges"> {
    directory: string;
    /** The name of its file, where it has one. */
    file?: string;
    /** The paths and globs that it reads, relative to `directory`. */
    files: string[];
    target: TargetConfig;
    prompt: {
        system?: string;
        user?: string;
        tools?: string;
    };
    /** The files that those came from, where they did. */
    promptFiles: Record<string, string | undefined>;
    tools?: Tool[];
    tracked: Record<string, string>;
    /** The cases to sample. */
    cases: Case[];
    skipped: Case[];
    checks: readonly Check[];
    judges: Record<string, Judge>;
}
export interface Judge extends Omit<JudgeConfig, "prompt"> {
    name: string;
    target: TargetConfig;
    /** Undefined for the built-in prompt. */
    prompt?: string;
    codeHash?: string;
}
/** A suite from the keys of a suite file. Paths are relative to `directory`. */
export declare function defineSuite(input: SuiteInput, { directory }?: {
    directory?: string;
}): Suite;
export declare function loadSuite(path?: string): Promise<Suite>;
/** The name and tenant in another revision of a suite file, which need not load today. */
export declare function suiteNameIn(text: string): Pick<Suite, "name" | "tenant"> | undefined;
