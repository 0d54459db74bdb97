import type { UserCode } from "../code/user-code.ts";
/** Whether the process is given many samples at once, or one at a time. */
export type Watching = "together" | "alone";
/** Call it before the module is loaded, since SDKs keep the `fetch` that they find. It gives a wrapper for the module's function. */
export declare function watchSamples(watching: Watching): (run: UserCode) => UserCode;
