import type { Migration } from "../baseline/migration.ts";
import { dollars, percent, quote } from "../common/words.ts";
import { type Audit, type FamilyAudit, MIN_LABELS, oneSidedness } from "../judges/audit.ts";
import { type Block, list, type Report, table, text } from "./document.ts";
import { figures } from "./figures.ts";

const ACTIONS: Record<FamilyAudit["action"], string> = {
  keep: "✅ keep",
  fallback: "⚠️ fallback",
  block: "❌ block",
};

function familyName(family: string | null): string {
  return family === null ? "(no family)" : quote(family, 60);
}

export function auditReport(audits: readonly Audit[]): Report {
  const head = [
    "Family",
    "Agreed",
    "95% interval",
    "Kappa",
    "False passes",
    "False fails",
    "Unreadable",
    "Cost per output",
    "Action",
  ];
  const row = (one: FamilyAudit): string[] => [
    familyName(one.family),
    `${one.agreed}/${one.of}`,
    one.interval.map((share) => percent(share)).join("–"),
    one.kappa?.toFixed(2) ?? "–",
    ...[one.falsePasses, one.falseFails, one.unreadable].map(String),
    dollars(one.costUsd),
    ACTIONS[one.action] + (one.of < MIN_LABELS ? `: under ${MIN_LABELS} labels` : ""),
  ];
  return ({ rows }) =>
    audits.flatMap(({ name, families }): Block[] => {
      const kept = families.filter(({ action }) => action === "keep").length;
      const isBlocked = families.some(({ action }) => action === "block");
      const oneSided = families.flatMap((one) => {
        const why = one.of >= MIN_LABELS && oneSidedness(one);
        return why
          ? `${familyName(one.family)} is not approved, because ${why}. A judge must be shown to say both pass and fail.`
          : [];
      });
      const tone = isBlocked ? "bad" : kept === families.length ? "good" : "unsure";
      return [
        {
          kind: "title",
          text: `The judge ${quote(name)} is approved for ${kept} of ${families.length} families`,
          tone,
        },
        ...table(head, families, row, 2 * rows),
        ...list(oneSided, rows),
        ...text(
          isBlocked &&
            "A blocked family makes every check inconclusive. Give the judge a `fallback`, or mend it and audit again.",
        ),
      ];
    });
}

export function migrationReport({ changes, families }: Migration): Report {
  return ({ rows }) => [
    { kind: "title", text: "The change of judge, measured on the baseline's replies" },
    ...list(changes, rows),
    ...text(!families && "The baseline kept no replies, so the shift could not be measured."),
    ...table(
      ["Family", "Pass rate", "Mean score", "Flipped verdicts", "Gates whose result changes"],
      families ?? [],
      ({ family, passRate, score, flipped, of, gates }) => [
        familyName(family),
        figures("passRate", passRate.before, passRate.after).join(" → "),
        figures("score", score.before, score.after).join(" → "),
        `${flipped}/${of}`,
        gates.map((gate) => quote(gate)).join(", ") || "none",
      ],
      2 * rows,
    ),
  ];
}
