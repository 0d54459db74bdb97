import type { Evidence } from "../evidence/evidence.ts";
import { type Sample, type SampleResult } from "../evidence/records.ts";
import type { Session } from "../session/session.ts";
export interface KeptSamples {
    ids: ReadonlySet<string>;
    /** For each of the baseline's runs. */
    runs: Sample[][];
}
/** `runsOf` gives a case's results run by run. `drawn` are the cases that have new samples already. */
export declare function keptSamples(session: Session, baseline: Evidence, runsOf: (id: string) => SampleResult[][], drawn: Pick<ReadonlySet<string>, "has">): Promise<KeptSamples | undefined>;
