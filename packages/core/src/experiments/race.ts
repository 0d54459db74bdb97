/** Races variants of a feature, to find the cheapest that is still good. */
import pMap from "p-map";
import { differs } from "../changes/changes.ts";
import { StillgoodError } from "../common/errors.ts";
import { exceeds, rounded, sum } from "../common/numbers.ts";
import { append, idsOf } from "../common/values.ts";
import { asCounted, type Compared } from "../evidence/compared.ts";
import { type Evidence, noEvidence, pooled } from "../evidence/evidence.ts";
import { measureResults } from "../evidence/metrics.ts";
import { type Sample, type SampleResult, withUnusableAsWrong } from "../evidence/records.ts";
import { joinSpending, noSpending } from "../evidence/tally.ts";
import { compareEvidence, type Decision, type Sides } from "../gate/compare.ts";
import { isInBaseline, pairUp } from "../gate/pairs.ts";
import { intervalOf } from "../gate/precision.ts";
import type { GateResult } from "../gate/result.ts";
import { marginCleared, roundsToConfirm, withinMargin } from "../gate/standards/margin.ts";
import { RACE } from "../gate/thresholds.ts";
import { blindJudgeProblem } from "../grading/blind-judges.ts";
import type { Grading } from "../grading/grading.ts";
import { Opponents } from "../grading/opponents.ts";
import { sampleUntilSettled } from "../sampling/loop.ts";
import type { Metric } from "../suite/gate-config.ts";
import { type Feature, PROMPT_ROLES } from "../suite/prompts.ts";
import type { Suite } from "../suite/suite.ts";
import { Experiments, TODAY, type Version } from "./experiments.ts";
import { mayIgnorePrompt, missesPrompt, sendsAlike } from "./unsent.ts";

/** How many of the variants' replies are kept in memory for the page. */
const MOST_KEPT = 10_000;

export type VariantVerdict = "better" | "as-good" | "worse" | "unclear";

export interface RacedVariant {
  name: string;
  verdict: VariantVerdict;
  /** With unusable replies counted as wrong, and its 95% interval. */
  passRate: number | null;
  interval?: [low: number, high: number];
  /** The means for one sample. */
  costUsd: number | null;
  latencyMs: number | null;
  calls: number;
  /** The cases that moved against the baseline. */
  cases: Record<"worse" | "better", string[]>;
  /** The gate that it failed or could not settle. */
  gate?: Pick<GateResult, "metric" | "check"> & { family?: string };
  /** Why it could not be sampled to the end. */
  problem?: string;
  isConfirmed?: boolean;
}

export interface RaceResult {
  suite: string;
  margin: number;
  /** What they were held against: the baseline, or the suite as it stands. */
  against: Pick<RacedVariant, "passRate" | "costUsd" | "latencyMs"> & { isBaseline: boolean };
  variants: RacedVariant[];
  /** The name of the cheapest that is still good. */
  cheapest: string | null;
  calls: number;
  costUsd: number | null;
  /** For `toRacePage`. It is a function, so that it stays out of the JSON. */
  evidence: () => Compared;
}

/** The cases that are raced, what the variants are held against, and how far below it is still as good. */
type Course = Omit<Sides, "after"> & { margin: number };

/** One variant in the race. */
class Runner {
  readonly name: string;
  readonly lab: Experiments;
  readonly #version: Version;
  readonly #course: Course;
  evidence: Evidence;
  decision: Decision;
  /** Why it could not be sampled to the end. That ends its race, and no other's. */
  problem: string | undefined;
  isConfirmed: boolean | undefined;
  #isUnsent = false;
  #sent: Evidence["sent"];

  constructor(name: string, lab: Experiments, feature: Feature, course: Course) {
    this.name = name;
    this.lab = lab;
    this.#version = { texts: new Map(), feature };
    this.#course = course;
    this.evidence = noEvidence(course.today);
    this.decision = this.#compare(this.evidence);
  }

  get verdict(): VariantVerdict {
    const { outcome, gates } = this.decision.statuses;
    if (this.#isUnsent) return "unclear";
    if (outcome === "fail") return "worse";
    if (outcome === "inconclusive" || this.isConfirmed === false) return "unclear";
    return gates.some(({ isBetter }) => isBetter) ? "better" : "as-good";
  }

  /** Samples every case a round at a time, until the verdict is known or cannot be. */
  async run(): Promise<void> {
    const trial = this.lab.trial(this.#version);
    const { cases } = this.#course.today;
    await sampleUntilSettled((rounds) => {
      if (rounds > 0) {
        this.#sent = trial.evidence.sent;
        this.#record(pooled(noEvidence(this.#course.today), trial.evidence));
        const { needs, statuses } = this.decision;
        const isOut = statuses.gates.some(
          ({ status, reason }) => status === "fail" || reason === "margin-not-shown",
        );
        if (isOut || needs.length === 0) return { result: undefined };
      }
      return { draw: [trial.upTo(rounds + 1, idsOf(cases), `racing ${this.name}`)] };
    }).catch((error: unknown) => this.#stop(error));
  }

  /** A variant that changes only the prompt shows nothing unless the app sends that prompt. */
  async requireSent(suite: Suite): Promise<void> {
    const { prompt = suite.prompt, target = suite.target } = this.#version.feature ?? {};
    const roles = PROMPT_ROLES.filter((role) => prompt[role] !== suite.prompt[role]);
    if (
      this.problem ||
      roles.length === 0 ||
      !mayIgnorePrompt(target) ||
      differs(target.identity, suite.target.identity)
    )
      return;
    const ids = idsOf(this.#course.today.cases);
    const probe = async (): Promise<boolean> => {
      const once = (version: Version): Promise<Evidence> =>
        this.lab.draw(version, ids, 1, `racing ${this.name}`);
      const isAlike = this.#sent && sendsAlike({ ...this.evidence, sent: this.#sent }, await once(TODAY));
      if (isAlike !== undefined) return !isAlike;
      const emptied = { ...prompt, ...Object.fromEntries(roles.map((role) => [role, undefined])) };
      const version = { texts: new Map(), feature: { ...this.#version.feature, prompt: emptied } };
      return this.verdict !== "as-good" || missesPrompt(this.lab, version, this.evidence);
    };
    this.#isUnsent = !(await probe().catch((error: unknown) => this.#stop(error)));
    if (this.#isUnsent) this.problem ??= "nothing shows that the app sends its prompt to a model";
  }

  /** A winner was picked for its good samples, so fresh ones must bear it out. */
  async confirm(): Promise<void> {
    const { today, margin } = this.#course;
    const rounds = roundsToConfirm(this.decision.pairs, today.config.rules, margin);
    const fresh = await this.lab
      .draw(this.#version, idsOf(today.cases), rounds, `racing ${this.name}`)
      .catch((error: unknown) => this.#stop(error));
    if (fresh) this.#record(pooled(this.evidence, fresh));
    const clears = (after: Evidence, standardErrors: number): boolean =>
      this.#compare(after, marginCleared(margin, standardErrors)).statuses.outcome === "pass";
    this.isConfirmed =
      fresh !== undefined &&
      this.decision.statuses.outcome === "pass" &&
      (clears(fresh, RACE.shownAfresh) || (clears(fresh, 0) && clears(this.evidence, RACE.shownAmply)));
  }

  #record(evidence: Evidence): void {
    this.evidence = evidence;
    this.decision = this.#compare(evidence);
  }

  #compare(after: Evidence, standard = withinMargin(this.#course.margin)): Decision {
    return compareEvidence({ ...this.#course, after }, standard);
  }

  #stop(error: unknown): undefined {
    if (!(error instanceof StillgoodError)) throw error;
    this.problem = error.message;
  }
}

export interface RaceSettings {
  margin: number;
  /** The baseline under today's checks. Without one, the suite as it stands is sampled. */
  baseline?: Evidence;
  onSample?: (variant: string | undefined, sample: Sample) => void;
}

export async function raceVariants(
  grading: Grading,
  variants: Record<string, Feature>,
  { margin, baseline, onSample }: RaceSettings,
): Promise<RaceResult> {
  const { suite, today } = grading.session;
  const drawn = new Map<string | undefined, Sample[]>();
  const hasRoomFor = roomAmong(today.cases.length * Object.keys(variants).length);
  /** The variants that are being probed with other prompts. Those replies are not theirs, so the page leaves them out. */
  const probing = new Set<string>();
  const labFor = (name: string | undefined): Experiments =>
    new Experiments(grading, [], (sample) => {
      // The suite's own replies are all needed, for `preference` checks.
      if (name === undefined || (!probing.has(name) && hasRoomFor(name, sample))) append(drawn, name, sample);
      onSample?.(name, sample);
    });
  const own = labFor(undefined);
  const before = baseline ?? {
    ...(await own.draw(TODAY, idsOf(today.cases), 2 * suite.samples, "sampling the suite as it stands")),
    samples: () => drawn.get(undefined) ?? [],
  };
  grading.opponents = await Opponents.of(suite, before);
  const pairs = pairUp(today.cases, before, noEvidence(today));
  const cases = today.cases.filter((_, index) => isInBaseline(pairs[index]!));
  if (exceeds(today.cases.length - cases.length, suite.coverage.maxLost * today.cases.length))
    throw new StillgoodError(
      "bad-input",
      `The baseline has only ${cases.length} of today's ${today.cases.length} cases. Run \`stillgood accept\` first.`,
    );

  const judging = noSpending();
  const blind = await blindJudgeProblem(grading, judging);
  if (blind) throw new StillgoodError("bad-input", `No variant was tried, because ${blind}.`);

  const course = { today: { ...today, cases }, before, margin };
  const runners = Object.entries(variants).map(
    ([name, feature]) => new Runner(name, labFor(name), feature, course),
  );
  await pMap(runners, async (runner) => {
    await runner.run();
    probing.add(runner.name);
    await runner.requireSent(suite);
    probing.delete(runner.name);
  });
  const winner = await confirmedWinner(runners);

  const labs = [own, ...runners.map(({ lab }) => lab)];
  return {
    suite: suite.name,
    margin,
    against: { isBaseline: baseline !== undefined, ...figuresOf(pairs.map((pair) => pair.before)) },
    variants: runners.map(resultOf),
    cheapest: winner?.name ?? null,
    calls: sum(labs.map(({ calls }) => calls)),
    costUsd: labs.map(({ spent }) => spent).reduce(joinSpending, judging).costUsd,
    evidence: () => ({
      sides: [
        asCounted(baseline ? "Baseline" : "As it stands", today.cases, before, "both"),
        ...runners.map(({ name, evidence }) =>
          asCounted(name, today.cases, { ...evidence, samples: () => drawn.get(name) ?? [] }, "all"),
        ),
      ],
      redact: grading.session.context.redactor.redact,
    }),
  };
}

/** Shares out the samples that are kept in memory for the page. Each verdict of each variant's case keeps at least one. */
function roomAmong(cells: number): (variant: string, sample: Sample) => boolean {
  const kept = new Map<string, number>();
  return (variant, { case: id, verdict }) => {
    const key = JSON.stringify([variant, id, verdict]);
    const count = kept.get(key) ?? 0;
    kept.set(key, count + 1);
    return count < MOST_KEPT / cells;
  };
}

/** The cheapest of those that are good gets fresh samples. If they do not bear it out, the next does. */
async function confirmedWinner(runners: readonly Runner[]): Promise<Runner | undefined> {
  const good = runners
    .filter(({ verdict }) => verdict === "as-good" || verdict === "better")
    .map((runner) => ({ runner, ...figuresOf([...runner.evidence.results.values()]) }));
  const ranked = good
    .filter(({ costUsd }) => costUsd !== null || good.length === 1)
    .sort((a, b) => a.costUsd! - b.costUsd! || b.passRate! - a.passRate!);
  for (const { runner } of ranked) {
    await runner.confirm();
    if (runner.isConfirmed) return runner;
  }
  return undefined;
}

function figuresOf(
  results: readonly (readonly SampleResult[])[],
): Pick<RacedVariant, "passRate" | "costUsd" | "latencyMs"> {
  const valueOf = (metric: Metric): number | null =>
    measureResults(
      metric,
      results.map((all) => ({ results: all.map(withUnusableAsWrong) })),
    ).value;
  const [costUsd, latencyMs] = [valueOf("cost"), valueOf("latency")];
  return {
    passRate: valueOf("passRate"),
    costUsd: costUsd && rounded(costUsd),
    latencyMs: latencyMs && Math.round(latencyMs),
  };
}

function resultOf({ name, verdict, decision, lab, evidence, problem, isConfirmed }: Runner): RacedVariant {
  const { moved, statuses } = decision;
  const isSampled = evidence.results.size > 0;
  const open = statuses.gates.find(
    ({ status }) => isSampled && status !== "pass" && status === statuses.outcome,
  );
  return {
    name,
    verdict,
    ...figuresOf([...evidence.results.values()]),
    interval: intervalOf(decision.contrast({ metric: "passRate" }), "passRate"),
    calls: lab.calls,
    cases: {
      worse: idsOf(moved.filter(({ change, now }) => change < 0 && now.lostTo !== "transport")),
      better: idsOf(moved.filter(({ change }) => change > 0)),
    },
    gate: open && { metric: open.metric, family: open.family ?? undefined, check: open.check },
    problem,
    isConfirmed,
  };
}
