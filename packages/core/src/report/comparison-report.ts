import { count } from "../common/numbers.ts";
import { clip, plural, quote, quoteList } from "../common/words.ts";
import type { Comparison, Example } from "../comparison/comparison.ts";
import type { Shift } from "../comparison/differences.ts";
import type { MovedCase } from "../gate/moved-cases.ts";
import { type GateResult, type Outcome, passRateGate } from "../gate/result.ts";
import type { Run } from "../evidence/run.ts";
import { isOverallPassRate, isShownOnlyWhenOpen } from "../suite/gate-config.ts";
import { causeBlocks, patchBlocks, withCauseMarked } from "./cause-report.ts";
import { bestLine, caseSetChanges, diffBlocks, shiftTable, sideBySide } from "./differences.ts";
import { type Block, collapsible, type Limits, list, type Report, text, type Tone } from "./document.ts";
import { commitPhrase, figure, figures, gap, nameOf } from "./figures.ts";
import { crossedApart, gateTables } from "./gate-table.ts";
import { headlineOf, notableFalls } from "./headline.ts";
import { preferenceBlocks } from "./preference-report.ts";
import { decorationLine, lossLines, metricsTable, spentLine, tallyLine } from "./run-report.ts";
import { cacheLine, sentLine } from "./model-calls.ts";
import { reuseLine } from "./reuse-report.ts";

const TONES: Record<Outcome, Tone> = {
  pass: "good",
  fail: "bad",
  inconclusive: "unsure",
  "no-baseline": "unsure",
};
const SLIGHT_FALL = 0.45;
/** A drop in so few cases is not called spread. */
const FEW_CASES = 6;
const BY_HAND = 'run `stillgood accept --note "why"`, and commit `.stillgood`.';

export interface Surroundings {
  /** Sentences of the caller's own, shown right under the outcome. */
  notes?: readonly string[];
  /** How to approve a new baseline from where the report is read, as the end of a sentence. */
  howToAccept?: string;
}

export function comparisonReport(
  comparison: Comparison,
  { notes = [], howToAccept = BY_HAND }: Surroundings = {},
): Report {
  const { outcome, run, against, blockers, gates } = comparison;
  const whenNoneMoved = gates.some(({ reason }) => reason === "withheld")
    ? "Not compared."
    : "No case moved.";
  const moved = shownAsMoved(comparison);
  const examples = comparison.examples.filter(({ now }) => now?.verdict !== "transport");
  const promptDiffs = withCauseMarked(comparison.promptDiffs, comparison.cause);
  const casesLead = outcome === "pass" && notableFalls(comparison).length > 0;
  const isCleared = comparison.cause?.kind === "elsewhere";
  const canAccept = outcome !== "pass" || !isUntouched(comparison);
  const cases = (limits: Limits): Block[] =>
    sideBySide(
      { ...comparison, moved, promptDiffs: [...promptDiffs, ...(comparison.sent?.diffs ?? [])] },
      limits,
      whenNoneMoved,
    );
  return (limits) => [
    { kind: "title", text: headlineOf(comparison), tone: TONES[outcome] },
    ...[...blockers, ...notes].flatMap(text),
    ...text(reuseLine(comparison)),
    ...text(cacheLine([run], comparison.evidence().before?.sent)),
    ...text(sentLine(comparison)),
    ...causeBlocks(comparison.cause, limits),
    ...judgeBlocks(comparison, limits),
    ...(against
      ? []
      : [
          ...text(`Nothing guards this suite yet. To approve a baseline, ${howToAccept}`),
          ...metricsTable(run),
        ]),
    ...(casesLead ? cases(limits) : []),
    ...text(
      outcome === "pass" &&
        gates.some(({ isBetter }) => isBetter) &&
        `Until you approve this gain, a later change can lose it and still pass. To approve it, ${howToAccept}`,
    ),
    ...gateTables(gates, outcome, limits).open,
    // On a red the diff says most. Otherwise the notes do: they tell why there is no verdict, or what a pass is worth.
    ...(outcome === "fail" ? cases(limits) : []),
    ...list(gateNotes(comparison), limits.rows),
    ...(casesLead || outcome === "fail" ? [] : cases(limits)),
    ...list(examples.map(departureLine), 3),
    ...(comparison.preferences ?? []).flatMap((tally) => preferenceBlocks(tally, limits)),
    ...list(otherChanges(comparison), limits.rows),
    ...text(
      tallyLine(run, comparison) +
        (comparison.cause?.calls
          ? ` · the search for the cause took ${spentLine("call", comparison.cause)}`
          : "") +
        (run.status === "stopped-early" && outcome === "pass" ? " · stopped early" : ""),
    ),
    ...gateTables(gates, outcome, limits).folded,
    ...patchBlocks(comparison.cause, limits),
    ...collapsible(
      "Replies before and after",
      examples.slice(0, limits.examples).flatMap((example) => exampleBlocks(example, limits)),
    ),
    ...(against
      ? collapsible(canAccept ? "The baseline, and how to accept a change" : "The baseline", [
          ...text(baselineLine(against)),
          ...text(
            canAccept &&
              `If ${isCleared ? "the drop is here to stay" : "the change is intended"}, ${howToAccept}`,
          ),
        ])
      : []),
  ];
}

/** A case that an outage kept silent has not moved, and coverage names it already. */
export function shownAsMoved({ moved }: Comparison): MovedCase[] {
  return moved.filter(({ now }) => now.lostTo !== "transport");
}

/** The first question about a judged score is whether the judge or its rubric changed. */
function judgeBlocks(
  { judges, changes, rescored, judgeDiffs, against, outcome }: Comparison,
  limits: Limits,
): Block[] {
  const changed = changes.filter(({ kind }) => kind === "judge").map((one) => one.text);
  const shifts = rescored?.filter(({ metric }) => metric === "passRate" || metric === "score") ?? [];
  if (changed.length === 0) {
    const isSame = judges.length > 0 && against !== undefined && outcome === "fail" && !rescored;
    return text(isSame && "**The judge and rubric did not change** since the baseline.");
  }
  return [
    ...text(`**The judge or rubric changed.** ${changed.slice(0, limits.rows).join(" ")}`),
    ...text(
      rescored &&
        "The new judge graded the baseline's replies again, so both sides are graded alike. The change of judge alone moved the baseline this far:",
    ),
    ...shiftTable(shifts, ["Old judge", "New judge"], limits),
    ...diffBlocks(judgeDiffs, limits),
  ];
}

function gateNotes(comparison: Comparison): (string | false | undefined)[] {
  const { gates, outcome, against, coverageProblems, blockers, run, changes, doubt } = comparison;
  const main = passRateGate(gates);
  const unmeasured = coverageProblems.filter((problem) => problem !== doubt);
  return [
    outcome === "pass" &&
      run.evidence.results.size > 0 &&
      main?.smallestDrop !== undefined &&
      `This check would catch a drop in pass rate of about ${gap("passRate", main.smallestDrop)} four times in five. It may miss smaller ones.` +
        (comparison.isTooNoisy
          ? " **That is too noisy to gate.** Add cases or raise `samples`; `stillgood calibrate` says by how much."
          : ""),
    ...comparison.operations
      .filter(({ metric }) => !gates.some((gate) => gate.metric === metric && gate.family === null))
      .map(operationsLine),
    bestLine("The baseline", against?.best),
    blockers.length === 0 &&
      !comparison.stale &&
      unmeasured.length > 0 &&
      `Too little was measured: ${unmeasured.join("; ")}.`,
    // The headline gives it where there is nothing else to say.
    doubt &&
      !comparison.stale &&
      !headlineOf(comparison).includes(doubt) &&
      `A pass would not have counted: ${doubt}.`,
    gates.some(({ reason }) => reason === "withheld") && "Quality was not compared with the baseline.",
    outcome !== "inconclusive" && run.why !== undefined && `The run was cut short: ${run.why}.`,
    outcome === "inconclusive" &&
      changes.some(({ kind }) => kind === "checks") &&
      "If the new checks are right, they need a baseline of their own.",
    ...gates.map((gate) =>
      coverageProblems.length > 0 && isShownOnlyWhenOpen(gate) ? undefined : gateNote(gate, run),
    ),
    spreadNote(comparison),
    acrossCasesNote(gates),
    ...(outcome === "pass" ? [] : [...lossLines(run), decorationLine([run])]),
    against?.calibrated === false &&
      "The baseline is **uncalibrated**: it rests on fewer than three runs, so small drops go unseen.",
  ];
}

function gateNote(gate: GateResult, { id, header }: Run): string | undefined {
  const { reason, metric, bounded } = gate;
  if (reason === "did-not-repeat")
    return `A drop in ${nameOf(gate)} showed in the first batch and did not repeat on fresh samples.`;
  if (reason === "one-case")
    return `The drop in ${nameOf(gate)} comes from one case. One case cannot fail the check unless its family has a \`floor\`.`;
  if (reason === "churn")
    return `Some borderline cases fell and others rose, as they do after any edit. That explains the drop in ${nameOf(gate)}.`;
  if (reason === "bound-did-not-repeat")
    return `The floor or ceiling on ${nameOf(gate)} was crossed in the first batch, and that did not repeat on fresh samples.`;
  if (reason === "nothing-to-measure")
    return `The gate on ${nameOf(gate)} has nothing to measure.${metric === "cost" ? " It needs `usage` in replies, and a known `price`." : ""}`;
  if (reason === "suspected")
    return `To settle ${nameOf(gate)}, run ${quote(`stillgood check${header.kind === "check" ? "" : ` --from ${id}`}`)} against a live target.`;
  return crossedApart(gate)
    ? `Over all cases, including new ones, the latest full batch of samples puts ${nameOf(gate)} at ${figure(metric, bounded)}.`
    : undefined;
}

/** A gate asks whether these cases fell. The interval tells whether other inputs like them did too. */
function acrossCasesNote(gates: readonly GateResult[]): string | undefined {
  const [low, high] = gates.find(({ status }) => status === "fail")?.changeAcrossCases ?? [];
  if (low === undefined || high === undefined) return undefined;
  return low < 0 && high > 0
    ? "These cases got worse. The range beside the change includes zero, so other inputs like them may not have."
    : "The range beside the change does not include zero, so other inputs like these cases probably got worse too.";
}

function spreadNote({ outcome, moved }: Comparison): string | false {
  const fallen = count(moved, ({ change }) => change < 0);
  const slightly = count(moved, ({ kind, change }) => kind === "slipped" && change > -SLIGHT_FALL);
  return (
    outcome === "fail" &&
    fallen > FEW_CASES &&
    2 * slightly > fallen &&
    `The drop is spread over ${plural(fallen, "case")}, most of which fell only a little.`
  );
}

function operationsLine({ metric, before, after }: Shift): string {
  const times =
    before && after && after > 1.5 * before ? `, ${(after / before).toFixed(1)} times as much` : "";
  return `The ${metric === "cost" ? "cost of a sample" : "typical latency"} moved: ${figures(metric, before, after).join(" → ")}${times}. No gate is set on it.`;
}

function isUntouched({ against, promptDiffs, changes, notInBaseline, cases, sent }: Comparison): boolean {
  return (
    !sent &&
    against !== undefined &&
    promptDiffs.length + changes.length + notInBaseline.length + cases.removed.length === 0
  );
}

function otherChanges(comparison: Comparison): (string | false | undefined)[] {
  const { changes, cases, skipped, judges, changedFiles = [], rescored, outcome } = comparison;
  const hasDropped = comparison.gates.some(
    ({ status, baseline, current }) => status === "fail" && baseline !== current,
  );
  const unaudited = judges.filter(({ isAudited }) => !isAudited).map(({ name }) => name);
  const isJudgeSwap = changes.some(({ kind }) => kind === "judge");
  const scale = rescored?.find(isOverallPassRate);
  const setAside = skipped.slice(0, 8).map(({ id, reason }) => `${quote(id, 60)} (${quote(reason, 80)})`);
  return [
    ...changes.filter(({ kind }) => kind !== "judge").map((one) => one.text),
    typeof scale?.after === "number" &&
      !isJudgeSwap &&
      `The baseline's replies were rescored under today's checks: their pass rate went from ${figure("passRate", scale.before)} to ${figure("passRate", scale.after)}.`,
    ...caseSetChanges(comparison, ", not yet in the baseline"),
    comparison.notInBaseline.length > 0 && "To add them to the baseline, run `stillgood accept`.",
    outcome === "inconclusive" &&
      cases.removed.length + cases.skipped.length > 0 &&
      "To approve the suite without the removed or skipped cases, run `stillgood accept`.",
    isUntouched(comparison) &&
      changedFiles.length === 0 &&
      `No prompt, setting or tracked file changed since the baseline${hasDropped ? ", so the drop points at the provider or at something outside this change" : ""}.`,
    changedFiles.length > 0 && `Changed files that could affect the app: ${quoteList(changedFiles, 10)}.`,
    comparison.isBaselineUnobserved &&
      "The baseline did not record the app's calls to models, so replies are graded as the app returns them. After the next `stillgood accept`, cut-off replies, outages, tool calls and changed requests will show.",
    cases.undecided.length > 0 &&
      comparison.coverageProblems.length === 0 &&
      `Undecided (neither clearly passing nor failing): ${quoteList(cases.undecided)}.`,
    skipped.length > 0 &&
      `Skipped: ${setAside.join(", ")}${skipped.length > setAside.length ? ` and ${skipped.length - setAside.length} more` : ""}.`,
    unaudited.length > 0 &&
      `Judged by ${quoteList(unaudited)}, unaudited: it has no \`oracle\` of trusted labels to be tested against.`,
  ];
}

function departureLine({ id, departure }: Comparison["examples"][number]): string | undefined {
  const did = (call?: string): string => (call ? `called ${quote(call, 100)}` : "called nothing more");
  return (
    departure &&
    `${quote(id, 60)} departed from the baseline's tool calls at step ${departure.step}: it ${did(departure.now)}, where the baseline ${did(departure.before)}.`
  );
}

function exampleBlocks(
  { id, before, now }: Comparison["examples"][number],
  { replyLength }: Limits,
): Block[] {
  const side = (when: string, example?: Example): Block[] =>
    example
      ? [
          ...text(
            `${quote(id, 60)} ${when}: **${example.verdict}**${example.score === undefined ? "" : `, scored ${example.score.toFixed(2)}`}${example.reason ? `, ${quote(example.reason, 240)}` : ""}`,
          ),
          ...(example.output ? [{ kind: "verbatim", text: clip(example.output, replyLength) } as const] : []),
        ]
      : [];
  return [...side("before", before), ...side("now", now)];
}

function baselineLine({ run, at, ageDays, commit, dirty, note }: NonNullable<Comparison["against"]>): string {
  const age = ageDays === 0 ? "under a day" : plural(ageDays, "day");
  return `The baseline is run ${quote(run)} of ${quote(at.slice(0, 10))}, ${age} old${commitPhrase({ commit, dirty })}.${note ? ` Its note: ${quote(note, 500)}` : ""}`;
}
