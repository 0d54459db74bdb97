import type { ChildProcess } from "node:child_process";
/** A launcher such as `npm`, `uv` or a shell would otherwise leave the app itself running, and paying. */
export declare function killTree(child: ChildProcess): Promise<void>;
