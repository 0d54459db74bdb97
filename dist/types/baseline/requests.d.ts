import { type Sample } from "../evidence/records.ts";
import type { Sent } from "../evidence/sent.ts";
import type { Suite } from "../suite/suite.ts";
/** The fields of a baseline that hold them. */
interface Stored {
    /** Each line that several cases sent: `HASH ROLE`, and `: TEXT` where the text may be kept. */
    sentLines?: string[];
    /** `sent` lists a case's lines as `FIRST CALL | LATER CALLS`: ranges in `sentLines`, and `#HASH` for a line of its own. */
    samples: {
        id: string;
        sent?: string;
    }[];
}
/** Without the texts that may not be committed. */
export declare function screened(suite: Suite, sent: Sent): Sent;
export declare function withSent<Baseline extends Stored>(baseline: Baseline, sent: Sent | undefined): Baseline;
/** Undefined where the app was not observed. */
export declare function sentIn({ sentLines, samples }: Stored): Sent | undefined;
/** A sample as it is committed. A model's reply that quotes a request goes too, unless the app's own reply does the same. */
export declare function withoutRequests(sample: Sample): Sample;
export {};
