/** Stored replies under today's checks, with no call to the system. */
import { type Baseline } from "../baseline/format.ts";
import { type Sample } from "../run/records.ts";
import { type Evidence, Run } from "../run/run.ts";
import { type Served, type Spending } from "../run/tally.ts";
import type { Case } from "../suite/cases.ts";
import { type Setup } from "../suite/setup.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options, type Session } from "./session.ts";
export declare const NO_REPLIES: string;
/** Judges a run's or a baseline's replies again, into a new run that points to its origin. */
export declare function rescore(suite: Suite, source: Run | Baseline, options?: Options): Promise<Run>;
export interface Aligned {
    evidence: Evidence;
    /** Set where replies had to be judged again. */
    judging?: Spending;
    /** Set where they had to be, and could not. */
    block?: string;
}
/** Brings one side under today's checks and judges, so that like is compared with like. */
export declare function align(session: Session, side: Evidence, servedToday?: Served): Promise<Aligned>;
export declare function reviewBlock(awaiting: ReadonlySet<string>): string | undefined;
/** Today's cases that a side was given the same input for. */
export declare function sameInputs({ cases }: Suite, side: Evidence): Map<string, Case>;
/** The cases whose stored verdicts today's checks might not give. */
export declare function staleCases(suite: Suite, side: Evidence, today: Setup, servedAnew?: readonly string[]): Map<string, Case>;
/** With `mayReuse`, a judgement whose judge and request are unchanged is not paid for again. */
export declare function regrade(session: Session, side: Evidence, items: ReadonlyMap<string, Case>, mayReuse: boolean, take: (sample: Sample, original: Sample) => void): Promise<void>;
/** Judges stored outputs within the budget. Half a measurement is worth nothing, so stopping is an error. */
export declare function judgeEach<T>({ budget, context }: Session, outputs: Iterable<T> | AsyncIterable<T>, judge: (output: T) => Promise<number | undefined>): Promise<void>;
