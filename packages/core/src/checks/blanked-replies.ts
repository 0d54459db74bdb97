/** Checks see secrets and stored replies do not. These rules keep a verdict the same on both. */
import { asText, hashOf, unique } from "../common/values.ts";
import type { AnswerConfig } from "../model/answer.ts";
import { type CaseData, caseVariables } from "../model/case.ts";
import type { Finding } from "../model/verdict.ts";
import { type Check, referenceOf } from "./check.ts";

export const CANNOT_REGRADE: Finding = {
  status: "unjudged",
  reason:
    "a secret in the stored reply was blanked, and is not set here, so this check cannot be run on it again",
};

/** Covers all that a check's result rests on, apart from the reply. */
export function resultKeyOf(check: Check, item: CaseData, answer: AnswerConfig | undefined): string {
  return hashOf([
    check.hash,
    check.threshold,
    answer,
    asText(check.getsWholeCase ? caseVariables(item) : referenceOf(check, item)),
  ]);
}

/** Text that is there was there in the real reply too. That anything is absent, or what code makes of it, is not known. */
export function holdsForRealReply(check: Check, { status }: Finding): boolean {
  return status === "pass" && !check.not && !check.getsWholeCase;
}

/** A check that looks for the marker, as a way to catch any leak, is shown the reply with its secrets blanked. */
export function checksLookingForMarker(
  cases: readonly (CaseData & { checks: readonly Check[] })[],
): Set<Check> {
  const namesIt = (words: unknown): boolean => /redacted/i.test(asText(words));
  const checks = unique(cases.flatMap((item) => item.checks));
  return new Set([
    ...checks.filter((check) => namesIt([check.reference, check.contents, check.source?.()])),
    ...cases.flatMap((item) => item.checks.filter((check) => check.not && namesIt(referenceOf(check, item)))),
  ]);
}
