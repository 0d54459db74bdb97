import { type Baseline } from "../baseline/format.ts";
import { type Migration } from "../baseline/migration.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { type DropCause } from "../comparison/cause.ts";
import { type Audit } from "../judges/audit.ts";
import { type Review } from "../judges/reviews.ts";
import { Redactor } from "../model/redactor.ts";
import { type HistoryPoint } from "../evidence/history.ts";
import type { RunHeader } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import type { Suite } from "../suite/suite.ts";
import { createRunFile } from "./run-files.ts";
import { type SpendRecord } from "../evidence/spend-record.ts";
/** Where nightly runs keep their numbers. */
export declare const HISTORY_BRANCH = "stillgood-history";
export type StoreOwner = Pick<Suite, "name" | "tenant" | "directory" | "file"> & Partial<Pick<Suite, "cases">>;
/** One suite's files under `.stillgood`, beside the suite. */
export declare class Store {
    #private;
    readonly directory: string;
    readonly runsDirectory: string;
    readonly baselinePath: string;
    readonly repliesPath: string;
    readonly reviewPath: string;
    /** On the history branch. */
    readonly historyPath: string;
    /** The files to commit that this store has written or removed. */
    readonly changed: Set<string>;
    /** The files of the runs that it has started. */
    readonly createdRuns: string[];
    constructor(owner: StoreOwner);
    /** Tells it the secrets to keep out of the files that are committed. */
    blankWith(redactor: Redactor): void;
    /** A path among the runs, which git ignores. */
    scratchPath(name: string): string;
    createRun(header: RunHeader, snapshot: Snapshot): ReturnType<typeof createRunFile>;
    /** By its id, the start or end of its id, or the path of its file. */
    loadRun(name: string): Promise<Run>;
    loadRuns(headers: readonly RunHeader[]): Promise<Run[]>;
    /** The headers of this suite's runs, the latest first. */
    runHeaders(): AsyncGenerator<RunHeader>;
    latestRunId(): string | undefined;
    latestRun(matches?: (header: RunHeader) => boolean): Promise<Run | undefined>;
    /** The headers of the latest calibration's runs, in the order made. A run that was continued counts as its continuation. */
    latestCalibrationHeaders(): Promise<RunHeader[]>;
    /** Kept beside its run, so that a later report on that run says the same. */
    saveCause(comparison: Comparison): void;
    loadCause(comparison: Comparison): DropCause | undefined;
    /** Marks a check that ended in a pass or a fail. Only its samples may be taken over by a later push. */
    noteVerdict({ run, outcome }: Comparison): void;
    hasVerdict(run: string): boolean;
    /** Those of the baseline's files that git would leave out of a commit. */
    ignoredBaselineFiles(): string[];
    /** A suite that was renamed away from its baseline is an error: it would otherwise go unguarded in silence. */
    loadBaseline(): Promise<Baseline | undefined>;
    ownBaseline(): Promise<Baseline | undefined>;
    /** One that is conflicted or damaged counts as none, so that a promotion can mend it. */
    replaceableBaseline(): Promise<Baseline | undefined>;
    /** Without validating it: the present baseline's hash, or both hashes in a conflicted file. */
    baselineHashes(): string[];
    /** Every baseline that a new one would supersede, including one that a merge brought in and then dropped. */
    ancestorHashes(): string[];
    /** Its secrets are blanked in place, so that the caller holds the very baseline that was stored. */
    saveBaseline(baseline: Baseline): Promise<void>;
    loadAudits(): Audit[];
    saveAudit(audit: Audit): string;
    loadMigrations(): Migration[];
    saveMigration(migration: Migration): string;
    /** The file that we write, and those that the page saved. Each row is known by its content, so no other file does harm. */
    loadReviews(): Review[];
    addReview(row: object): void;
    /** The files that apps have written in the checkout while they were sampled. Those are no edits. */
    loadOutputs(): Record<string, number>;
    addOutputs(outputs: Record<string, number>): void;
    addToHistory(point: HistoryPoint): void;
    /** The nightly points, where their branch has been fetched, and the full runs made here. */
    loadHistory(): Promise<HistoryPoint[]>;
    addSpending(record: SpendRecord): void;
    /** What the commands that were run here have spent. A line that a crash cut short is left out. */
    loadSpending(): SpendRecord[];
}
export declare function openStore(suite: StoreOwner): Store;
/** In order of time, each run once. A line that a crash cut short costs one point of a trend, not the trend. */
export declare function parseHistory(text: string): HistoryPoint[];
