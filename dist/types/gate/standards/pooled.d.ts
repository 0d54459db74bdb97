/**
 * The standard for samples that are all in hand: one test over all of them, with no fresh batch and no coverage.
 * `accept` asks it what a new baseline gives up, and experiments ask it about other versions of a feature.
 */
import { type GateName } from "../../suite/gate-config.ts";
import { type Gate } from "../gates.ts";
import type { Standard } from "../rule.ts";
export interface PooledSettings {
    /** The gates to apply. Default: all. */
    only?: readonly GateName[];
    /** Factors on each gate's level and tolerance, to make a weaker sign of a drop count. */
    caution?: Pick<Gate, "alpha" | "tolerance">;
    mostSamples?: number;
}
/** A gate fails where its metric really dropped. Floors and ceilings play no part. */
export declare function pooledDrops({ only, caution, mostSamples }?: PooledSettings): Standard;
/** A gate fails where it is past its floor or ceiling. Drops play no part. */
export declare function pooledBounds(only: readonly GateName[]): Standard;
/** For the same replies under two gradings. No samples were drawn, so any overall drop past the tolerance fails. */
export declare const anyDrop: Standard;
