import type { Pair } from "../gate/pairs.ts";
import type { GateResult } from "../gate/result.ts";
import { Grading } from "../run/grading.ts";
import type { FrozenConfig } from "../run/snapshot.ts";
import type { DropCause } from "./cause.ts";
/** Undefined where no prompt or setting has changed. */
export declare function findCause(grading: Grading, approved: FrozenConfig, pairs: readonly Pair[], gates: readonly GateResult[], isOld: boolean): Promise<DropCause | undefined>;
