import type { TargetContext } from "../target.ts";
/**
 * The `node` on the PATH where it is newer than ours, and else ours. GitHub runs an Action on a Node of its own,
 * whatever the workflow has set up for the user's code.
 */
export declare function newestNode({ directory, childEnv }: TargetContext): Promise<string>;
