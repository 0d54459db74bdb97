import { type SuiteInput } from "./suite-schema.ts";
import type { Suite } from "./suite.ts";
/** A suite from the keys of a suite file. Paths are relative to `directory`. */
export declare function defineSuite(input: SuiteInput, { directory }?: {
    directory?: string;
}): Suite;
export declare function loadSuite(path?: string): Promise<Suite>;
/** The name and tenant in another revision of a suite file, which need not load today. */
export declare function suiteNameIn(text: string): Pick<Suite, "name" | "tenant"> | undefined;
