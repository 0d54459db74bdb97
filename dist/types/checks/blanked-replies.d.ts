import type { AnswerConfig } from "../model/answer.ts";
import { type CaseData } from "../model/case.ts";
import type { Finding } from "../model/verdict.ts";
import { type Check } from "./check.ts";
export declare const CANNOT_REGRADE: Finding;
/** Covers all that a check's result rests on, apart from the reply. */
export declare function resultKeyOf(check: Check, item: CaseData, answer: AnswerConfig | undefined): string;
/** Text that is there was there in the real reply too. That anything is absent, or what code makes of it, is not known. */
export declare function holdsForRealReply(check: Check, { status }: Finding): boolean;
/** A check that looks for the marker, as a way to catch any leak, is shown the reply with its secrets blanked. */
export declare function checksLookingForMarker(cases: readonly (CaseData & {
    checks: readonly Check[];
})[]): Set<Check>;
