import type { Suite } from "./suite.ts";
type PathTest = (path: string) => boolean;
/** What a suite says of a path from the root of the repository. */
export declare function watchedBy({ watch, files, tracked, directory }: Suite, root: string): Record<"isNamed" | "isOwn" | "isTracked" | "isWatched" | "isExcluded", PathTest>;
/** Names the patterns that find no file, and so would skip pull requests that they were meant to catch. */
export declare function watchProblem({ watch, directory }: Suite, root?: string): string | undefined;
export {};
