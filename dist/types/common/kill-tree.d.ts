/** A launcher such as `npm`, `uv` or a shell starts the app as a child of its own, which must end with it. */
import { type ChildProcess } from "node:child_process";
/** Options for `spawn` that give a child and all that it starts a process group, which one signal can end. */
export declare const OWN_GROUP: {
    detached: boolean;
};
/** Kills a child that was started with `OWN_GROUP`, and everything that it started. */
export declare function killTree(child: ChildProcess): void;
/**
 * Ctrl-C does not reach a child in a group of its own, and we may be killed with no chance to act. So one small
 * shell waits for our end of a pipe to close, and then kills the children that were still running.
 */
export declare function killWhenWeEnd(child: ChildProcess): void;
