/** What each language is told of a module, and what it gives back to run it with. */
import type { Watching } from "../observing/watch-samples.ts";
import type { Observe } from "../pass-through/addresses.ts";
import type { Worker } from "./worker.ts";
export interface ModuleConfig {
    module: string;
    /** The interpreter of a Python file. */
    python?: string;
    /** Set where the calls that a JavaScript module makes to models are captured. */
    watching?: Watching;
    /** Set only for a target. */
    observe?: Observe;
}
export interface ModuleSettings extends ModuleConfig {
    /** Absolute. */
    path: string;
    /** The function's name. Empty for a default export. */
    name: string;
    seconds: number;
}
export interface Runtime {
    start: () => Worker;
    mostWorkers: number;
    /** How many calls one worker takes at once. */
    callsEach: number;
}
