/** Significance levels: how rarely noise alone may look this bad. */
export declare const SIGNIFICANCE: {
    /** Enough to keep sampling a preference. Each case counts once there, so a real drop looks weak at first. */
    faint: number;
    /** Enough where other evidence is required too, as for each of the two batches behind a red. */
    hint: number;
    /** Worth another round of samples, or enough for the last look that an experiment can afford. */
    promising: number;
    /** The usual level: for the overall pass rate, for a single case, and for a finding on fresh samples. */
    clear: number;
    /** For the gate on a preference, which is often a suite's only real gate. */
    preference: number;
    /** Shared out among the gates on losses, and again among the remaining gates, so that more gates add no false alarms. */
    shared: number;
    /** For a question that is asked many times: about each check, or after every round. */
    strong: number;
    /** Enough for a red where no fresh batch can confirm it. */
    overwhelming: number;
};
export declare const DROP: {
    /** A factor on the level, for a red before the fresh batch is whole, or beside churn with no fresh batch. */
    stricter: number;
    /** A latency tolerance below this would be lost in the network's own jitter. */
    leastLatencyMs: number;
    /** A floor or ceiling within this many standard errors is near, and sampling goes on. */
    nearBound: number;
};
export declare const CASES: {
    /** A case that passed at least this often, and now never does, has collapsed. */
    mostlyPassing: number;
    /** One contrary sample of a case that went one way this often is worth a closer look. */
    steady: number;
    /** So few collapsed or unanswered cases never decide a check by their number alone. */
    few: number;
    /** Collapses must outnumber mended cases by this many times what churn alone would give. */
    collapseMargin: number;
    /** A gate must lose this many cases on balance: two, where one may have fallen less far than the other. */
    leastNetLoss: number;
    /** A family must lose this many times what churn alone would give. There are many families, and one is always unlucky. */
    familyMargin: number;
};
export declare const COVERAGE: {
    /** The share of cases that may stop giving answers before a check is inconclusive. */
    mostUnanswered: number;
    /** Fewer samples than this say little about the share that is lost. */
    enoughSamples: number;
    /** Sampling stops once the lost share is this many standard errors under its limit, or over it. */
    clearlyUnder: number;
    clearlyOver: number;
    /** New checks that leave the baseline this share of its pass rate, or less, could not show a drop. */
    leastKept: number;
    /** That is excused where today's replies reach this share of the approved pass rate, as after a renaming of labels. */
    followed: number;
};
/** For the screen, which ends a first batch early. They steer the cost and the power of a check. */
export declare const SCREEN: {
    /** What real edits to prompts do to cases: nothing, flip a few, flip many, or make a few unsteady. */
    prior: {
        atEachEnd: number;
        between: number;
        harmless: ({
            share: number;
            to: "same";
            chance: number;
        } | {
            share: number;
            to: "middle";
            chance: number;
        })[];
    };
    /** For a green, the odds of the smallest drop that a gate claims to catch must sink to this. */
    odds: {
        main: number;
        other: number;
    };
    /** A larger drop matters more and is cheaper to rule out. Past this size, the odds sink by this power of its size. */
    slightDrop: number;
    steepness: number;
    /**
     * A drop that lies only in cases which pass up to this often must be ruled out too. Their noise makes that dear, so it
     * is taken to be `size` times as large, and looser odds will do.
     */
    unsteady: {
        upTo: number;
        size: number;
        odds: number;
    };
    /** Odds of such a drop at which every case gets another sample, and not only the most telling ones. */
    likelySpread: number;
    /** A round aims this far past the odds that it needs, in their logarithm, so that few rounds fall just short. */
    spareEvidence: number;
    /** A case that may have moved by about this much is sampled until that is clear. */
    suspectChange: number;
    /**
     * The chance that the cases which moved amount to a drop. If it is negligible, or stays unlikely once they are clear,
     * the gate is green. If it is likely, the rules for red look at them alone. In between, the batch is drawn whole.
     */
    net: {
        negligible: number;
        unlikely: number;
        likely: number;
    };
    /** A drop of exactly the tolerance holds, so it counts from this share of a case beyond that. */
    pastTolerance: number;
};
/** For scores, preferences, cost and latency, which the screen does not take, and for whether a fresh batch is worth drawing. */
export declare const EARLY_STOP: {
    /** Sampling goes on while a drop is within this many standard errors of ending red. */
    doubt: {
        main: number;
        other: number;
    };
    /** A failure weighs 1 / (this - the case's old pass rate), so it says more where the case used to pass. */
    weightPole: number;
    /** A drop brings noise that a lucky round does not show. This share of the critical drop is added to each variance. */
    unseenNoise: number;
    /** A few cases can hide a drop in one lucky round, so each gate but the main one gets this many samples, or else this many rounds. */
    least: {
        other: {
            samples: number;
            rounds: number;
        };
        preference: {
            samples: number;
            rounds: number;
        };
    };
};
export declare const POWER: {
    /**
     * How many standard errors past the critical drop a real one must lie to be caught four times in five. A fixed test
     * would need 0.84. Stopping early and confirming both cost some catches, so these were measured on the benchmark.
     */
    margin: {
        main: number;
        other: number;
    };
    /** A suite that cannot show a drop of this size is too noisy to gate. */
    usefulDrop: number;
    /** A tolerance that the user has widened raises that limit to this many times itself. */
    overTolerance: number;
};
/** For `try`, where a variant must show that it is within a margin of the baseline. */
export declare const RACE: {
    /** Standard errors by which it must clear the margin. That is more than the usual 1.64, as it is asked every round. */
    shown: number;
    /** The winner's fresh samples must clear it by the usual amount, or else all its samples by an ample one. */
    shownAfresh: number;
    shownAmply: number;
    /** The winner gets enough fresh samples that the margin is this many standard errors. */
    freshMargin: number;
    /** One round is too few to call a variant good. A race ends after `batches` batches, or `rounds` if that is more. */
    leastRounds: number;
    most: {
        rounds: number;
        batches: number;
    };
};
/** For the control, and the search for the edit that caused a drop. */
export declare const CAUSE: {
    /** A drop in a few cases is traced within this many calls, whatever the size of the suite. */
    leastBudget: number;
    /** For a drop over many cases, the control and the search may each draw this many times what the check did. */
    budgetFactor: number;
    /** So many of the fallen cases are sampled again. Each gets `least` to `most` samples, and all about `total`. */
    suspects: number;
    suspectSamples: {
        least: number;
        most: number;
        total: number;
    };
    /** A case that fell by less than this share of the furthest fall would only blur the search. */
    leastFall: number;
    /** The control gets at least so many rounds, and at most as many batches as a calibration has. */
    leastRounds: number;
    mostBatches: number;
    /** Factors on a gate's level and tolerance. A change is cleared only with room to spare, and more while rounds are left. */
    caution: {
        early: {
            alpha: number;
            tolerance: number;
        };
        last: {
            alpha: number;
            tolerance: number;
        };
    };
    /** A test of some edits gets enough samples to tell the two versions apart by this many standard deviations. */
    separation: number;
    /** A few equal samples do not prove that there is no noise, so at least this much is assumed, as a share of the fall. */
    leastNoise: number;
    /** The fewest samples for one test, and for the evidence that the report shows. */
    leastPerTest: number;
    leastForEvidence: number;
    /** A test ends early once its samples lean this far to one version, as a share of how far all of them would. */
    clearLean: number;
    /** More edits than this that only hurt together are as good as the whole change. */
    mostTogether: number;
    mostConfirmingRounds: number;
    /** A mix of old and new code that does not run costs a process, and few calls or none. So many are tried in a row. */
    mostUnrunnable: number;
    /** So many edits that only run together are named as one cause. */
    mostInseparable: number;
    /** Showing that the control used a file's old version takes a process and a call. Beyond this many, nothing is cleared. */
    mostFilesProved: number;
};
/** How a calibration tells that repeated samples are copies of one reply. */
export declare const COPIES: {
    /** So many repeats must agree within runs, in cases whose verdict differs between runs. Chance hardly ever does that. */
    leastRepeats: number;
    /** Replies from a cache take at most this share of the first one's time, where that took at least so long. */
    timeShare: number;
    leastFirstMs: number;
};
export declare const ABLATION: {
    /** Every case is sampled this often without a line. */
    rounds: number;
    /** The few that then look worst are sampled again, with the line and without it. */
    closerLook: {
        cases: number;
        samples: number;
    };
    /** A factor on each gate's level. A drop that shows only under it leaves the line undecided. */
    doubtful: number;
};
/** What a report mentions without a gate. */
export declare const REPORTING: {
    /** The least changes in cost and latency worth a reader's time. Two machines differ in latency by more than noise. */
    leastMove: {
        cost: number;
        latency: number;
        latencyMs: number;
    };
    /** Enough slightly fallen cases are listed to explain this share of a drop. The rest may be noise. */
    explainedShare: number;
    /** A calibration warns of a floor or ceiling within this many standard errors. */
    boundInNoise: number;
};
