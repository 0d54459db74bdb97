import { Repository } from "../files/repository.ts";
import type { Suite } from "../suite/suite.ts";
export declare const LOCKFILE: RegExp;
/** Whether the replies come from the team's own code, and not from a provider or a recording alone. */
export declare function hasApp({ target, programs }: Suite): boolean;
/** Whether a change to these files could change the suite's result. Without `watch`, any change could. */
export declare function isAffectedBy(suite: Suite, root: string, changed: readonly string[]): boolean;
export interface AppFile {
    /** From the root of the repository. */
    path: string;
    /** Whether the app's code imports or names it. */
    isLoaded: boolean;
    /** Set for a file such as a README or a test, which the app's code does not name. */
    isBystander: boolean;
}
/** Of some changed files, those that could change the app's replies. `wasCommitted` is asked of those that git does not track now. */
export declare function appFilesAmong(suite: Suite, repository: Repository, changed: readonly string[], wasCommitted: (path: string) => boolean): AppFile[];
