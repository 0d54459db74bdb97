import { type Calibration } from "../baseline/calibration.ts";
import type { RunHeader } from "../run/records.ts";
import { Run } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import { Store } from "../store/store.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
export interface CalibrateOptions extends Options {
    /** Continue the store's latest calibration, if it is unfinished. */
    resume?: boolean;
    /** A check of today's suite, whose samples count towards the three runs. */
    from?: Run;
    /** Called with each run that is whole. If it throws, no more are paid for. */
    onRun?: (run: Run) => void | Promise<void>;
}
/** Runs the frozen system three times, and measures its noise. */
export declare function calibrate(suite: Suite, options?: CalibrateOptions): Promise<Calibration>;
/** Fewer where one is cut short. Of the `earlier` ones, those that are whole stand, and the others are continued. */
export declare function threeRuns(session: Session, store: Store | undefined, kind: RunHeader["kind"], cases: readonly Case[], { earlier, from, onRun }?: Pick<CalibrateOptions, "from" | "onRun"> & {
    earlier?: readonly Run[];
}): Promise<Run[]>;
