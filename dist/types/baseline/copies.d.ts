import type { Run } from "../evidence/run.ts";
/**
 * Whether a process calls its model only the first time that it is asked a case. Where its calls cannot be seen, that
 * shows in verdicts that differ between processes and never within one. The first run may hold a check's samples too.
 */
export declare function repeatsAreCopies(runs: readonly Run[]): boolean;
/** A cache on disk or behind a service outlives our processes. It shows in repeats that all agree and take no time. */
export declare function cacheWarning(runs: readonly Run[]): string | undefined;
