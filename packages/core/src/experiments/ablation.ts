/** Takes prompt lines out one at a time, to find those that no case would miss. */
import { hunksBetween } from "../changes/hunks.ts";
import { StillgoodError } from "../common/errors.ts";
import { count, exceeds, sum } from "../common/numbers.ts";
import { idsOf, unique } from "../common/values.ts";
import { sumTest } from "../statistics/permutation.ts";
import { fallOf } from "../statistics/strata.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { compareEvidence, type Decision } from "../gate/compare.ts";
import type { WeightedStratum } from "../gate/contrast.ts";
import { hasClearlyMoved } from "../gate/moved-cases.ts";
import { passRateGate } from "../gate/result.ts";
import { pooledDrops } from "../gate/standards/pooled.ts";
import { ABLATION } from "../gate/thresholds.ts";
import { isContent, isUnusable } from "../model/verdict.ts";
import { callsPerSample } from "../conversation/conversation.ts";
import { Grading } from "../grading/grading.ts";
import type { Session } from "../session/session.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import { placeInSuite } from "./edits.ts";
import { Experiments, TODAY, type Version } from "./experiments.ts";
import { type FeatureText, featureTextsOf, frozenIn } from "./feature-texts.ts";
import { mayIgnorePrompt, missesPrompt, sendsAlike } from "./unsent.ts";

export interface PromptLine {
  file: string;
  line: number;
  text: string;
}

export interface AblatedLine extends PromptLine {
  status: "guarded" | "unguarded" | "undecided";
  /** Those that noticed, where single cases did. */
  cases?: string[];
  /** The smallest drop in the pass rate that would have shown. One steady case that breaks shows too. */
  smallestDrop?: number;
  /** Set on an unguarded line if cases did better without it. */
  isHarmful?: boolean;
  /** Why it is undecided. */
  why?: string;
}

export interface Ablation {
  suite: string;
  lines: AblatedLine[];
  calls: number;
  costUsd: number | null;
}

export interface AblationPlan {
  lines: number;
  /** Before the closer look at cases that seem to notice. */
  calls: number;
  costUsd: number | null;
}

interface Candidate extends PromptLine {
  source: FeatureText;
  index: number;
}

/** The lines that `approved` lacks, or with none given, every line. */
export function linesToAblate({ suite, today }: Session, approved: FrozenConfig | undefined): Candidate[] {
  return featureTextsOf(suite)
    .filter(({ canVary, role }) => canVary && role !== "tools" && role !== "messages")
    .flatMap((source) => {
      const lines = frozenIn(today.config, source)?.lines ?? [];
      const before = (approved && frozenIn(approved, source)?.lines) ?? [];
      return hunksBetween(before, lines, true).flatMap(({ line, added }) =>
        added.flatMap((text, offset) => {
          const place = source.file
            ? { file: source.file, line: line + offset }
            : placeInSuite(suite, text.trim(), source.name, line + offset);
          return /[\p{L}\p{N}]/u.test(text) ? { ...place, text, source, index: line + offset - 1 } : [];
        }),
      );
    });
}

export function ablationPlan({ suite }: Session, lines: number, costOfSample: number | null): AblationPlan {
  const rounds = lines === 0 ? 0 : suite.samples + lines * ABLATION.rounds;
  const calls = rounds * sum(suite.cases.map((item) => callsPerSample(item, suite.prompt)));
  return { lines, calls, costUsd: costOfSample === null ? null : costOfSample * rounds * suite.cases.length };
}

export async function ablateLines(grading: Grading, candidates: readonly Candidate[]): Promise<Ablation> {
  const { suite } = grading.session;
  const lab = new Experiments(grading, unique(candidates.map(({ source }) => source)));
  const lines: AblatedLine[] = [];
  const isRead = new Map<FeatureText, boolean>();
  try {
    const ids = idsOf(suite.cases);
    const whole = await lab.draw(
      TODAY,
      candidates.length > 0 ? ids : [],
      suite.samples,
      "sampling the whole prompt",
    );
    const isInUse = async (source: FeatureText): Promise<boolean> => {
      if (!source.isOnlyTracked && !mayIgnorePrompt(suite.target)) return true;
      const known =
        isRead.get(source) ??
        (await (source.isOnlyTracked
          ? lab.failsWith({ texts: new Map([[source, undefined]]) }, ids[0]!)
          : missesPrompt(lab, { texts: new Map([[source, ""]]) }, whole)));
      isRead.set(source, known);
      return known;
    };
    for (const { source, index, ...line } of candidates) {
      const version = {
        texts: new Map([[source, source.today!.split("\n").toSpliced(index, 1).join("\n")]]),
      };
      const test = async (): Promise<Omit<AblatedLine, keyof PromptLine>> => {
        const stage = `without line ${line.line}`;
        const without = await lab.draw(version, ids, ABLATION.rounds, stage);
        const isAlike = sendsAlike(whole, without);
        const result = await testVersion(lab, version, { whole, without }, stage);
        if (result.status !== "unguarded") return result;
        if (isAlike)
          return { status: "undecided", why: "the app sends the model the same requests without it" };
        if (isAlike === false || (await isInUse(source))) return result;
        return {
          status: "undecided",
          why: source.isOnlyTracked
            ? "the app may not read this file from a copy of the repository"
            : "the app does as well without this whole prompt, so it may never send it",
        };
      };
      lines.push({ ...line, ...(await test().catch(undecidedBy)) });
    }
  } finally {
    lab.close();
  }
  return {
    suite: suite.name,
    lines,
    calls: lab.calls,
    costUsd: lab.spent.costUsd,
  };
}

function undecidedBy(error: unknown): Pick<AblatedLine, "status" | "why"> {
  if (error instanceof StillgoodError) return { status: "undecided", why: error.message };
  throw error;
}

/** Compares the suite without a line with the whole one: all cases briefly, and then the few that look worst. */
async function testVersion(
  lab: Experiments,
  version: Version,
  { whole, without }: Record<"whole" | "without", Evidence>,
  stage: string,
): Promise<Omit<AblatedLine, keyof PromptLine>> {
  const { rounds, closerLook, doubtful } = ABLATION;
  // The question is whether any case notices, so the suite's own tolerances and its gates on cost play no part.
  const today = { ...whole, config: { ...whole.config, rules: { ...whole.config.rules, gates: [] } } };
  const compare = (before: Evidence, after: Evidence, alpha = 1): Decision =>
    compareEvidence(
      { today, before, after },
      pooledDrops({ caution: { alpha, tolerance: 0 }, mostSamples: rounds }),
    );

  const answered = count([...without.results.values()], (results) =>
    results.some((result) => isContent(result) || isUnusable(result) || result.hadError),
  );
  if (2 * answered < today.cases.length) return { status: "undecided", why: "most cases gave no answer" };
  const screened = compare(whole, without);

  const worstFirst = fallsIn(screened)
    .map((fall) => ({ id: fall.id, p: sumTest([fall]) }))
    .sort((a, b) => a.p - b.p);
  const suspects = unique(idsOf(worstFirst)).slice(0, closerLook.cases);
  const withoutAgain = await lab.draw(version, suspects, closerLook.samples, stage);
  const wholeAgain = await lab.draw(TODAY, suspects, closerLook.samples, stage);
  const noticing = unique(
    idsOf(fallsIn(compare(wholeAgain, withoutAgain)).filter((fall) => hasClearlyMoved(fall))),
  );

  const fails = (alpha: number): boolean =>
    compare(whole, without, alpha).failed.length + compare(wholeAgain, withoutAgain, alpha).failed.length > 0;
  if (noticing.length > 0 || fails(1)) return { status: "guarded", cases: noticing };
  if (fails(doubtful))
    return { status: "undecided", why: "the cases did a little worse, which may be noise" };
  return {
    status: "unguarded",
    smallestDrop: passRateGate(screened.statuses.gates)?.smallestDrop,
    isHarmful: compare(without, whole).failed.length > 0 || undefined,
  };
}

/** Each case that fell, once for each overall gate by which it did. */
function fallsIn(decision: Decision): WeightedStratum[] {
  return decision.statuses.gates
    .filter(({ family, metric }) => family === null && metric !== "collapses")
    .flatMap((gate) => decision.contrast(gate).cases)
    .filter((one) => exceeds(fallOf(one), 0));
}
