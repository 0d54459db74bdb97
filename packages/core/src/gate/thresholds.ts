/**
 * Every number that decides a verdict, or how many samples are drawn for one. Those that a suite can set are in
 * `suite`. After a change here, run `npm run bench:gate`.
 */
import type { RatePrior } from "../statistics/rate-changes.ts";

/** Significance levels: how rarely noise alone may look this bad. */
export const SIGNIFICANCE = {
  /** Enough to keep sampling a preference. Each case counts once there, so a real drop looks weak at first. */
  faint: 0.4,
  /** Enough where other evidence is required too, as for each of the two batches behind a red. */
  hint: 0.1,
  /** Worth another round of samples, or enough for the last look that an experiment can afford. */
  promising: 0.02,
  /** The usual level: for the overall pass rate, for a single case, and for a finding on fresh samples. */
  clear: 0.01,
  /** For the gate on a preference, which is often a suite's only real gate. */
  preference: 0.007,
  /** Shared out among the gates on losses, and again among the remaining gates, so that more gates add no false alarms. */
  shared: 0.004,
  /** For a question that is asked many times: about each check, or after every round. */
  strong: 0.002,
  /** Enough for a red where no fresh batch can confirm it. */
  overwhelming: 0.0003,
};

export const DROP = {
  /** A factor on the level, for a red before the fresh batch is whole, or beside churn with no fresh batch. */
  stricter: 0.1,
  /** A latency tolerance below this would be lost in the network's own jitter. */
  leastLatencyMs: 100,
  /** A floor or ceiling within this many standard errors is near, and sampling goes on. */
  nearBound: 3,
};

export const CASES = {
  /** A case that passed at least this often, and now never does, has collapsed. */
  mostlyPassing: 0.8,
  /** One contrary sample of a case that went one way this often is worth a closer look. */
  steady: 0.9,
  /** So few collapsed or unanswered cases never decide a check by their number alone. */
  few: 4,
  /** Collapses must outnumber mended cases by this many times what churn alone would give. */
  collapseMargin: 3,
  /** A gate must lose this many cases on balance: two, where one may have fallen less far than the other. */
  leastNetLoss: 1.5,
  /** A family must lose this many times what churn alone would give. There are many families, and one is always unlucky. */
  familyMargin: 4.2,
};

export const COVERAGE = {
  /** The share of cases that may stop giving answers before a check is inconclusive. */
  mostUnanswered: 0.02,
  /** Fewer samples than this say little about the share that is lost. */
  enoughSamples: 50,
  /** Sampling stops once the lost share is this many standard errors under its limit, or over it. */
  clearlyUnder: 2,
  clearlyOver: 3,
  /** New checks that leave the baseline this share of its pass rate, or less, could not show a drop. */
  leastKept: 0.1,
  /** That is excused where today's replies reach this share of the approved pass rate, as after a renaming of labels. */
  followed: 0.5,
};

/** For the screen, which ends a first batch early. They steer the cost and the power of a check. */
export const SCREEN = {
  /** What real edits to prompts do to cases: nothing, flip a few, flip many, or make a few unsteady. */
  prior: {
    atEachEnd: 2,
    between: 2,
    harmless: [
      { share: 0, to: "same", chance: 0.55 },
      { share: 0.1, to: "same", chance: 0.15 },
      { share: 0.35, to: "same", chance: 0.1 },
      { share: 0.12, to: "middle", chance: 0.2 },
    ],
  } satisfies RatePrior,
  /** For a green, the odds of the smallest drop that a gate claims to catch must sink to this. */
  odds: { main: 0.14, other: 0.1 },
  /** A larger drop matters more and is cheaper to rule out. Past this size, the odds sink by this power of its size. */
  slightDrop: 0.041,
  steepness: 1.4,
  /**
   * A drop that lies only in cases which pass up to this often must be ruled out too. Their noise makes that dear, so it
   * is taken to be `size` times as large, and looser odds will do.
   */
  unsteady: { upTo: 0.9, size: 1.2, odds: 0.6 },
  /** Odds of such a drop at which every case gets another sample, and not only the most telling ones. */
  likelySpread: 10,
  /** A round aims this far past the odds that it needs, in their logarithm, so that few rounds fall just short. */
  spareEvidence: 0.1,
  /** A case that may have moved by about this much is sampled until that is clear. */
  suspectChange: 0.25,
  /**
   * The chance that the cases which moved amount to a drop. If it is negligible, or stays unlikely once they are clear,
   * the gate is green. If it is likely, the rules for red look at them alone. In between, the batch is drawn whole.
   */
  net: { negligible: 0.01, unlikely: 0.25, likely: 0.8 },
  /** A drop of exactly the tolerance holds, so it counts from this share of a case beyond that. */
  pastTolerance: 0.25,
};

/** For scores, preferences, cost and latency, which the screen does not take, and for whether a fresh batch is worth drawing. */
export const EARLY_STOP = {
  /** Sampling goes on while a drop is within this many standard errors of ending red. */
  doubt: { main: 1, other: 0.25 },
  /** A failure weighs 1 / (this - the case's old pass rate), so it says more where the case used to pass. */
  weightPole: 1.3,
  /** A drop brings noise that a lucky round does not show. This share of the critical drop is added to each variance. */
  unseenNoise: 0.6,
  /** A few cases can hide a drop in one lucky round, so each gate but the main one gets this many samples, or else this many rounds. */
  least: {
    other: { samples: 16, rounds: 3 },
    preference: { samples: 150, rounds: 3 },
  },
};

export const POWER = {
  /**
   * How many standard errors past the critical drop a real one must lie to be caught four times in five. A fixed test
   * would need 0.84. Stopping early and confirming both cost some catches, so these were measured on the benchmark.
   */
  margin: { main: 1.55, other: 2.25 },
  /** A suite that cannot show a drop of this size is too noisy to gate. */
  usefulDrop: 0.15,
  /** A tolerance that the user has widened raises that limit to this many times itself. */
  overTolerance: 1.5,
};

/** For `try`, where a variant must show that it is within a margin of the baseline. */
export const RACE = {
  /** Standard errors by which it must clear the margin. That is more than the usual 1.64, as it is asked every round. */
  shown: 2.2,
  /** The winner's fresh samples must clear it by the usual amount, or else all its samples by an ample one. */
  shownAfresh: 1.64,
  shownAmply: 2.5,
  /** The winner gets enough fresh samples that the margin is this many standard errors. */
  freshMargin: 3.7,
  /** One round is too few to call a variant good. A race ends after `batches` batches, or `rounds` if that is more. */
  leastRounds: 2,
  most: { rounds: 10, batches: 3 },
};

/** For the control, and the search for the edit that caused a drop. */
export const CAUSE = {
  /** A drop in a few cases is traced within this many calls, whatever the size of the suite. */
  leastBudget: 200,
  /** For a drop over many cases, the control and the search may each draw this many times what the check did. */
  budgetFactor: 4,
  /** So many of the fallen cases are sampled again. Each gets `least` to `most` samples, and all about `total`. */
  suspects: 6,
  suspectSamples: { least: 3, most: 6, total: 12 },
  /** A case that fell by less than this share of the furthest fall would only blur the search. */
  leastFall: 0.4,
  /** The control gets at least so many rounds, and at most as many batches as a calibration has. */
  leastRounds: 3,
  mostBatches: 3,
  /** Factors on a gate's level and tolerance. A change is cleared only with room to spare, and more while rounds are left. */
  caution: { early: { alpha: 50, tolerance: 0.5 }, last: { alpha: 2, tolerance: 1 } },
  /** A test of some edits gets enough samples to tell the two versions apart by this many standard deviations. */
  separation: 5,
  /** A few equal samples do not prove that there is no noise, so at least this much is assumed, as a share of the fall. */
  leastNoise: 0.25,
  /** The fewest samples for one test, and for the evidence that the report shows. */
  leastPerTest: 6,
  leastForEvidence: 20,
  /** A test ends early once its samples lean this far to one version, as a share of how far all of them would. */
  clearLean: 0.4,
  /** More edits than this that only hurt together are as good as the whole change. */
  mostTogether: 3,
  mostConfirmingRounds: 5,
  /** A mix of old and new code that does not run costs a process, and few calls or none. So many are tried in a row. */
  mostUnrunnable: 60,
  /** So many edits that only run together are named as one cause. */
  mostInseparable: 6,
  /** Showing that the control used a file's old version takes a process and a call. Beyond this many, nothing is cleared. */
  mostFilesProved: 50,
};

/** How a calibration tells that repeated samples are copies of one reply. */
export const COPIES = {
  /** So many repeats must agree within runs, in cases whose verdict differs between runs. Chance hardly ever does that. */
  leastRepeats: 4,
  /** Replies from a cache take at most this share of the first one's time, where that took at least so long. */
  timeShare: 0.2,
  leastFirstMs: 200,
};

export const ABLATION = {
  /** Every case is sampled this often without a line. */
  rounds: 2,
  /** The few that then look worst are sampled again, with the line and without it. */
  closerLook: { cases: 5, samples: 8 },
  /** A factor on each gate's level. A drop that shows only under it leaves the line undecided. */
  doubtful: 5,
};

/** What a report mentions without a gate. */
export const REPORTING = {
  /** The least changes in cost and latency worth a reader's time. Two machines differ in latency by more than noise. */
  leastMove: { cost: 0.01, latency: 0.25, latencyMs: 50 },
  /** Enough slightly fallen cases are listed to explain this share of a drop. The rest may be noise. */
  explainedShare: 0.9,
  /** A calibration warns of a floor or ceiling within this many standard errors. */
  boundInNoise: 2,
};
