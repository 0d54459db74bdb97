import { plural, quoteList } from "../common/words.ts";
import type { Validation } from "../run/plan.ts";
import { list, type Report } from "./document.ts";
import { suiteName } from "./figures.ts";

export function validationReport(found: Validation): Report {
  const judging = found.judgeCalls > 0 ? ` and ${plural(found.judgeCalls, "judge call")}` : "";
  return () => [
    { kind: "title", text: `${suiteName(found.suite)} is valid`, tone: "good" },
    ...list([
      `${plural(found.cases, "case")} × ${plural(found.samples, "sample")}${found.skipped > 0 ? `, and ${found.skipped} skipped` : ""}.`,
      `A full run makes ${plural(found.calls, "call")}${judging}. A calibration makes three times that, and an unchanged check usually under half.`,
      found.missingEnv.length > 0 && `Not set here, and needed for a run: ${quoteList(found.missingEnv)}.`,
      ...found.blockers,
      found.warning,
    ]),
  ];
}
