import { type Baseline } from "../baseline/format.ts";
import { Run } from "../evidence/run.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
/** Judges a run's or a baseline's replies again, into a new run that points to its origin. */
export declare function rescore(suite: Suite, source: Run | Baseline, options?: Options): Promise<Run>;
