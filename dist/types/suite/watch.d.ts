import type { Suite } from "./suite.ts";
/** Whether a change to these files could change the suite's result. Without `watch`, any change could. */
export declare function isAffectedBy({ watch, files, directory }: Suite, root: string, changed: readonly string[]): boolean;
/** Names the patterns that find no file, and so would skip pull requests that they were meant to catch. */
export declare function watchProblem({ watch, directory }: Suite, root?: string): string | undefined;
