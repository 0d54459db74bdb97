import type { Sample } from "../run/records.ts";
import type { Run } from "../run/run.ts";
import type { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
export interface CaseStory {
    id: string;
    /** Null where the replies are the baseline's. */
    run: string | null;
    vars: unknown;
    expected: unknown;
    samples: Sample[];
}
/** A case's raw replies in a run, or else in the baseline. */
export declare function showCase(suite: Suite, id: string, run: Run | undefined, store?: Store): Promise<CaseStory>;
