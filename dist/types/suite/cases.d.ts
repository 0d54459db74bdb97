import type { Check } from "../checks/check.ts";
import type { SuiteFiles } from "../files/suite-files.ts";
import type { Rubric } from "../judges/judge.ts";
import { type CaseData } from "../model/case.ts";
import { type CaseRow } from "./case-rows.ts";
import { type ToolResults } from "./tool-results.ts";
export interface Case extends CaseData {
    /** Why the case is set aside. */
    skip?: string;
    /** The suite's checks, then the case's own. */
    checks: readonly Check[];
    /** What those ask of judges. */
    rubrics: readonly Rubric[];
    /** The keys of its written messages that `history` has no place for. */
    unsentKeys?: string[];
    toolResults?: ToolResults;
    /** Covers those, and the code behind them. */
    toolsHash?: string;
    /** The variables that come from a `{ file }`, with its path from the suite. */
    fileVariables: Record<string, string>;
    /** Covers all its variables and messages. */
    inputHash: string;
    /** Covers its expected answer and its checks. */
    gradingHash: string;
    place: string;
}
export interface CaseContext {
    files: SuiteFiles;
    /** Undefined where the suite lists none. */
    suiteChecks?: readonly Check[];
    defaultChecks: readonly Check[];
    /** The variables that the suite's templates use. */
    wanted: readonly string[];
}
/** Under these keys a number may be meant as text. Under all others it is a setting. */
export declare const KEPT_AS_TYPED: string[];
/** The files that several cases read. They are part of the feature, like a prompt. */
export declare function filesSharedBy(cases: readonly Case[]): string[];
export declare function countLabels(cases: readonly Case[]): number;
/** Whether an id was made from a case's input, for want of one of its own. */
export declare function isMadeUpId(id: string): boolean;
export declare function loadCases(rows: readonly CaseRow[], context: CaseContext): Case[];
