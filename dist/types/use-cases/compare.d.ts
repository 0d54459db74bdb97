import type { Baseline } from "../baseline/format.ts";
import { type FileChange } from "../changes/change.ts";
import { type Comparison } from "../comparison/comparison.ts";
import { Grading } from "../grading/grading.ts";
import { Run } from "../evidence/run.ts";
import type { Session } from "../session/session.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
/** Gates a stored run against a baseline, or against another run. It draws no samples. */
export declare function compare(suite: Suite, run: Run, other?: Baseline | Run, options?: Options): Promise<Comparison>;
/** Gates a stored run, and where it fails, makes the experiments that `check` makes. */
export declare function blame(suite: Suite, run: Run, baseline: Baseline, options?: Options): Promise<Comparison>;
export declare function compareStored(session: Session, run: Run, other: Baseline | Run | undefined, grading?: Grading): Promise<Comparison>;
/** Git is asked only where there is something to explain, since that may take a fetch. */
export declare function changeBehind(session: Session, { outcome, sent }: Comparison, baseline: Baseline | undefined, { store, since }: Options & {
    since?: string;
}): FileChange | undefined;
export declare function withChangedFiles(comparison: Comparison, change: FileChange | undefined): Comparison;
