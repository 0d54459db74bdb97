import type { Baseline } from "../baseline/format.ts";
import { type RaceResult, type RaceSettings } from "../experiments/race.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
export interface RaceOptions extends Options, Pick<RaceSettings, "onSample"> {
    /** Of the suite's `variants`. Default: all of them, unless `models` are given. */
    names?: readonly string[];
    /** More variants, each the suite's own target with another model. */
    models?: readonly string[];
    /** How far below the baseline is still as good, as a share. Default: 0.05. */
    margin?: number;
}
/** Races variants against the baseline, or against the suite as it stands where there is none. */
export declare function race(suite: Suite, baseline?: Baseline, options?: RaceOptions): Promise<RaceResult>;
