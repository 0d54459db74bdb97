import { type Calibration } from "../baseline/calibration.ts";
import type { RunHeader, Sample } from "../evidence/records.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
export interface CalibrateOptions extends Options {
    /** Continue the store's latest calibration, if it is unfinished. */
    resume?: boolean;
    /** A check of today's suite, whose samples count towards the three runs. */
    from?: Run;
    /** For each run, samples of the baseline that stand in for new ones. */
    kept?: readonly (readonly Sample[])[];
    /** Called with each run that is whole. If it throws, no more are paid for. */
    onRun?: (run: Run) => void | Promise<void>;
}
/** Runs the frozen system three times, and measures its noise. */
export declare function calibrate(suite: Suite, options?: CalibrateOptions): Promise<Calibration>;
export declare function calibrateIn(session: Session, { store, resume, from, kept, onRun }: CalibrateOptions): Promise<Calibration>;
/** It gives fewer than three where one is cut short. Of the `earlier` runs, those that are whole stand, and the others are continued. */
export declare function threeRuns(session: Session, store: Store | undefined, kind: RunHeader["kind"], cases: readonly {
    id: string;
}[], { earlier, from, kept, onRun, }?: Pick<CalibrateOptions, "from" | "kept" | "onRun"> & {
    earlier?: readonly Run[];
}): Promise<Run[]>;
