import { type Message } from "../targets/target.ts";
import type { CaseRow } from "./case-files.ts";
import { type Check } from "./checks.ts";
import type { SuiteFiles } from "./suite-files.ts";
import type { Variables } from "./template.ts";
export interface Case {
    id: string;
    family?: string;
    /** Why the case is set aside. */
    skip?: string;
    expected?: unknown;
    vars: Variables;
    history: Message[];
    turns: string[];
    /** The suite's checks, then the case's own. */
    checks: readonly Check[];
    /** Covers what the target sees. */
    inputHash: string;
    /** Covers what the reply is held against. */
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
/** The field or variable that a column means, whatever its letter case and padding. */
export declare function knownName(column: string, wanted: readonly string[]): string | undefined;
export declare function loadCases(rows: readonly CaseRow[], context: CaseContext): Case[];
export declare function wantsRefusal(check: Check): boolean;
