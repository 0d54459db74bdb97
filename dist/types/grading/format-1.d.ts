import type { Grade } from "../model/verdict.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import type { TargetDefinition } from "../targets/definition.ts";
import { type Sample } from "../evidence/records.ts";
/** A sample of format 1 as it would be recorded today, as far as its texts tell. */
export declare function upgradedSample(sample: Sample, { isOwnApp }: TargetDefinition): Sample;
/** A check that passed a blanked reply then still does. One that failed it may have failed only the marker. */
export declare function withPassesKept(grade: Grade, item: Case, { answer }: Suite): Grade;
