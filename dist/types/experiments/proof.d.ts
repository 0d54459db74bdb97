import type { Edits } from "./edits.ts";
import type { Experiments } from "./experiments.ts";
/** Why the control may have run a part of the change. Undefined where it provably did not. `id` is a case to try. */
export declare function unprovenControl(lab: Experiments, edits: Edits, id: string): Promise<string | undefined>;
