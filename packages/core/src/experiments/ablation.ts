/** Takes prompt lines out one at a time, to find those that no case would miss. */
import { hunksBetween } from "../changes/hunks.ts";
import { StillgoodError } from "../common/errors.ts";
import { mean, sum, variance } from "../common/numbers.ts";
import { unique } from "../common/values.ts";
import { sumTest } from "../gate/permutation.ts";
import { smallestVisibleDrop } from "../gate/precision.ts";
import { isContent, isUnusable } from "../model/verdict.ts";
import { callsPerSample } from "../conversation/conversation.ts";
import { Grading } from "../grading/grading.ts";
import type { Session } from "../session/session.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import { joinSpending } from "../evidence/tally.ts";
import { frozenIn, placeInSuite } from "./edits.ts";
import { Experiments, type Results, TODAY, type Version } from "./experiments.ts";
import { type FeatureText, featureTextsOf } from "./feature-texts.ts";
import { fallOf, idsOf, outcomesOf, type ValueOf } from "./outcomes.ts";

/** Every case is sampled this often without a line, and those that then look worse again. */
const SCREENING_ROUNDS = 2;
const CLOSER_LOOK = { cases: 5, samples: 8 };
const ALPHA = { noticed: 0.01, doubtful: 0.05 };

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
  const rounds = lines === 0 ? 0 : suite.samples + lines * SCREENING_ROUNDS;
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
    const whole =
      candidates.length > 0
        ? await lab.draw(TODAY, ids, suite.samples, "sampling the whole prompt")
        : new Map();
    for (const { source, index, ...line } of candidates) {
      const version = {
        texts: new Map([[source, source.today!.split("\n").toSpliced(index, 1).join("\n")]]),
      };
      const test = async (): Promise<Omit<AblatedLine, keyof PromptLine>> => {
        if (source.isOnlyTracked && !isRead.has(source))
          isRead.set(source, await lab.readsFromCopy(source, ids[0]!));
        const result = await testVersion(lab, version, whole, `without line ${line.line}`);
        const isUnproven = result.status === "unguarded" && isRead.get(source) === false;
        return isUnproven
          ? { status: "undecided", why: "the app may not read this file from a copy of the repository" }
          : result;
      };
      lines.push({ ...line, ...(await test().catch(undecidedBy)) });
    }
  } finally {
    lab.close();
  }
  return {
    suite: suite.name,
    lines,
    calls: lab.spent.calls,
    costUsd: joinSpending(lab.spent, lab.judging).costUsd,
  };
}

function undecidedBy(error: unknown): Pick<AblatedLine, "status" | "why"> {
  if (error instanceof StillgoodError) return { status: "undecided", why: error.message };
  throw error;
}

/** A case notices by its verdict, by a graded score, or by an error of the app. */
const meritOf: ValueOf = (results = []) =>
  results.flatMap((result) => {
    if (!isContent(result)) return isUnusable(result) || result.hadError ? 0 : [];
    return mean([
      Number(result.verdict === "ok"),
      ...Object.values(result.scores ?? {}).map(mean),
      ...Object.values(result.preferences ?? {}),
    ]);
  });

async function testVersion(
  lab: Experiments,
  version: Version,
  whole: Results,
  stage: string,
): Promise<Omit<AblatedLine, keyof PromptLine>> {
  const ids = [...whole.keys()];
  const screened = outcomesOf(ids, whole, await lab.draw(version, ids, SCREENING_ROUNDS, stage), meritOf);
  if (2 * screened.length < ids.length) return { status: "undecided", why: "most cases gave no answer" };

  const fallen = screened.filter((one) => fallOf([one]) > 1e-9).sort((a, b) => sumTest([a]) - sumTest([b]));
  const suspects = idsOf(fallen.slice(0, CLOSER_LOOK.cases));
  const again = async (one: Version): Promise<Results> =>
    suspects.length > 0 ? lab.draw(one, suspects, CLOSER_LOOK.samples, stage) : new Map();
  const without = await again(version);
  const closer = outcomesOf(suspects, await again(TODAY), without, meritOf);
  const noticing = closer.filter((one) => sumTest([one]) < ALPHA.noticed);
  const p = Math.min(sumTest(screened), sumTest(closer));
  if (noticing.length > 0 || p < ALPHA.noticed) return { status: "guarded", cases: idsOf(noticing) };
  if (p < ALPHA.doubtful)
    return { status: "undecided", why: "the cases did a little worse, which may be noise" };

  const strata = screened.map(({ before, after }) => ({
    before,
    weight: 1 / screened.length,
    variance: variance(before, after),
  }));
  const smallestDrop = smallestVisibleDrop(
    strata,
    { metric: "passRate", alpha: ALPHA.noticed, isMain: true },
    0,
    SCREENING_ROUNDS,
  );
  const reversed = screened.map(({ before, after }) => ({ before: after, after: before }));
  return { status: "unguarded", smallestDrop, isHarmful: sumTest(reversed) < ALPHA.noticed || undefined };
}
