import { Redactor } from "../model/redactor.ts";
import { type Reply } from "../model/reply.ts";
import { type Sample } from "../evidence/records.ts";
/** A copy that is safe to store and to show. */
export declare function blanked(sample: Sample, redactor: Redactor): Sample;
/** A blanked sample's replies as they were graded, or undefined where one of their secrets is not known here. */
export declare function restoredReplies(sample: Sample, redactor: Redactor): Reply[] | undefined;
