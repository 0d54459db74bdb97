import { dollars, plural, quoteList } from "../common/words.ts";
import { TOO_SMALL, type Validation } from "../sampling/plan.ts";
import { list, type Report } from "./document.ts";
import { suiteName } from "./figures.ts";
import { ASSUMED_REPLY_TOKENS } from "../sampling/estimate.ts";

function estimateLine({ estimate, judgeCalls }: Validation): string | undefined {
  if (!estimate) return undefined;
  const basis =
    estimate.basis === "samples"
      ? "by what the stored samples cost"
      : `by the length of the prompts, with replies of up to ${ASSUMED_REPLY_TOKENS} tokens${judgeCalls > 0 ? " and without the judges" : ""}`;
  return `A check of a harmless edit costs about ${dollars(estimate.checkUsd)}, and an accept about ${dollars(estimate.acceptUsd)}, ${basis}.`;
}

export function validationReport(found: Validation): Report {
  const judging = found.judgeCalls > 0 ? ` and ${plural(found.judgeCalls, "judge call")}` : "";
  const isTooSmall = found.blockers.some((blocker) => blocker.startsWith(TOO_SMALL));
  const but = isTooSmall
    ? ", but has too few cases for a baseline"
    : found.blockers.length > 0
      ? ", but no check can pass yet"
      : "";
  return () => [
    { kind: "title", text: `${suiteName(found.suite)} is valid${but}`, tone: but ? "unsure" : "good" },
    ...list([
      `${plural(found.cases, "case")} × ${plural(found.samples, "sample")}${found.skipped > 0 ? `, and ${found.skipped} skipped` : ""}.`,
      `A full run makes ${plural(found.calls, "call")}${judging}. A new baseline takes three runs. A check with nothing changed usually takes under half a run.`,
      estimateLine(found),
      found.missingEnv.length > 0 &&
        `A run needs these environment variables, which are not set here: ${quoteList(found.missingEnv)}.`,
      ...found.blockers,
      found.warning,
      ...found.notes,
    ]),
  ];
}
