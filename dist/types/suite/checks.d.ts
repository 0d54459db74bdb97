import type { CheckConfig } from "./check-schema.ts";
import type { SuiteFiles } from "./suite-files.ts";
/** A check with its id, and with the files that it names read. */
export type Check = CheckConfig & {
    id: string;
    /** Covers all that decides a score. The threshold is left out: it is a rule about the score. */
    hash: string;
    /** The variables that it takes from a case, `expected` included. */
    needs: string[];
    rubricText?: string;
    jsonSchema?: Record<string, unknown>;
};
export type CheckOf<Type extends Check["type"]> = Extract<Check, {
    type: Type;
}>;
/** Gives each check an id that none of `earlier` has, and reads its files. */
export declare function loadChecks(configs: readonly CheckConfig[], earlier: readonly Check[], files: SuiteFiles, place: string): Check[];
/** What a check compares a reply with, before a case's variables are filled in. */
export declare function referenceTemplate(check: CheckConfig): unknown;
export declare function thresholdOf(check: Check): number | undefined;
