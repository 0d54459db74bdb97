import { appendFileSync, existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { CALIBRATION_RUNS } from "../baseline/build.ts";
import { renamedError } from "../baseline/choose.ts";
import { type Baseline, hashOfBaseline } from "../baseline/format.ts";
import { type Migration, migrationSchema } from "../baseline/migration.ts";
import { codeOf, StillgoodError } from "../common/errors.ts";
import { readJsonLines, readText, relativePath, repositoryRoot, shown } from "../common/files.ts";
import { git } from "../common/git.ts";
import { count } from "../common/numbers.ts";
import { parse } from "../common/parse.ts";
import { hashOf, tryJson } from "../common/values.ts";
import { quote } from "../common/words.ts";
import type { Comparison } from "../comparison/comparison.ts";
import { causeSchema, type DropCause } from "../comparison/cause.ts";
import { ignoredByGit } from "../files/suite-files.ts";
import { type Audit, auditSchema } from "../judges/audit.ts";
import { type Review, reviewSchema } from "../judges/reviews.ts";
import { FORMAT } from "../model/format.ts";
import { Redactor } from "../model/redactor.ts";
import { type HistoryPoint, historyPointSchema } from "../evidence/history.ts";
import type { RunHeader } from "../evidence/records.ts";
import type { Run } from "../evidence/run.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
import type { Suite } from "../suite/suite.ts";
import { hashesIn, readBaseline, repliesPathOf, writeBaseline } from "./baseline-files.ts";
import { blankedRecord } from "./blanked-record.ts";
import { fileOnBranch, pastLines } from "./git.ts";
import { parseStored, writeWhole } from "./lines.ts";
import { createRunFile, readRunFile, readRunHeader, RUN_FILE } from "./run-files.ts";
import pMap from "p-map";
import * as z from "zod";
import { type SpendRecord, spendRecordSchema } from "../evidence/spend-record.ts";

/** Where nightly runs keep their numbers. */
export const HISTORY_BRANCH = "stillgood-history";

const OUTPUTS_FILE = "app.outputs";

export type StoreOwner = Pick<Suite, "name" | "tenant" | "directory" | "file"> &
  Partial<Pick<Suite, "cases">>;
const ownerSchema = z.object({ file: z.string(), cases: z.array(z.object({ input: z.string() })) });

/** One suite's files under `.stillgood`, beside the suite. */
export class Store {
  readonly directory: string;
  readonly runsDirectory: string;
  readonly baselinePath: string;
  readonly repliesPath: string;
  readonly reviewPath: string;
  /** On the history branch. */
  readonly historyPath: string;
  /** The files to commit that this store has written or removed. */
  readonly changed = new Set<string>();
  /** The files of the runs that it has started. */
  readonly createdRuns: string[] = [];
  readonly #owner: StoreOwner;
  readonly #root: string;
  readonly #scope: string;
  #hasAddedReview = false;
  #redactor?: Redactor;

  constructor(owner: StoreOwner) {
    const { directory, tenant = "", name } = owner;
    this.#owner = owner;
    this.#root = join(directory, ".stillgood");
    this.#scope = join(this.#root, tenant);
    this.directory = directory;
    this.runsDirectory = join(this.#root, "runs");
    this.baselinePath = join(this.#scope, "baselines", `${name}.json`);
    this.repliesPath = repliesPathOf(this.baselinePath);
    this.reviewPath = join(this.#scope, "reviews", `${name}.jsonl`);
    this.historyPath = relativePath(
      repositoryRoot(directory) ?? directory,
      join(this.#scope, "history", `${name}.jsonl`),
    );
  }

  /** Tells it the secrets to keep out of the files that are committed. */
  blankWith(redactor: Redactor): void {
    this.#redactor = redactor;
  }

  /** A path among the runs, which git ignores. */
  scratchPath(name: string): string {
    mkdirSync(this.runsDirectory, { recursive: true });
    const ignore = join(this.runsDirectory, ".gitignore");
    if (!existsSync(ignore) || readText(ignore) !== "*\n") writeWhole(ignore, "*\n");
    return join(this.runsDirectory, name);
  }

  createRun(header: RunHeader, snapshot: Snapshot): ReturnType<typeof createRunFile> {
    const path = this.scratchPath(`${header.id}.jsonl`);
    const file = createRunFile(path, header, snapshot);
    const publish = (): void => {
      file.publish();
      this.createdRuns.push(path);
    };
    return { ...file, publish };
  }

  /** By its id, the start or end of its id, or the path of its file. */
  loadRun(name: string): Promise<Run> {
    if (name.endsWith(".jsonl") && existsSync(name)) return readRunFile(resolve(name));
    const [found, ...others] = this.#runFiles().filter(
      (file) => file.startsWith(name) || file.endsWith(`${name}.jsonl`),
    );
    if (found && others.length === 0) return readRunFile(join(this.runsDirectory, found));
    const problem = found ? "Several runs match" : "No run matches";
    throw new StillgoodError(
      "bad-input",
      `${problem} ${quote(name)}. The ids are the file names in ${shown(this.runsDirectory)}.`,
    );
  }

  loadRuns(headers: readonly RunHeader[]): Promise<Run[]> {
    return pMap(headers, ({ id }) => this.loadRun(id), { concurrency: 1 });
  }

  /** The headers of this suite's runs, the latest first. */
  async *runHeaders(): AsyncGenerator<RunHeader> {
    for (const file of this.#runFiles().sort().reverse()) {
      const header = await readRunHeader(join(this.runsDirectory, file));
      if (header.suite === this.#owner.name && header.tenant === this.#owner.tenant) yield header;
    }
  }

  latestRunId(): string | undefined {
    return this.#runFiles().sort().at(-1);
  }

  async latestRun(
    matches = (header: RunHeader): boolean => header.kind !== "addition" && header.kind !== "partial",
  ): Promise<Run | undefined> {
    for await (const header of this.runHeaders()) if (matches(header)) return this.loadRun(header.id);
    return undefined;
  }

  /** The headers of the latest calibration's runs, in the order made. A run that was continued counts as its continuation. */
  async latestCalibrationHeaders(): Promise<RunHeader[]> {
    const headers: RunHeader[] = [];
    const continued = new Set<string>();
    for await (const header of this.runHeaders()) {
      if (header.kind !== "calibration" || header.calibration !== (headers[0] ?? header).calibration)
        continue;
      if (!continued.has(header.id)) headers.unshift(header);
      for (const id of header.origin ?? []) continued.add(id);
      if (headers.length === CALIBRATION_RUNS) break;
    }
    return headers;
  }

  /** Kept beside its run, so that a later report on that run says the same. */
  saveCause(comparison: Comparison): void {
    const { cause } = comparison;
    if (cause)
      writeWhole(
        this.scratchPath(causeFileOf(comparison)),
        `${JSON.stringify({ format: FORMAT, ...cause })}\n`,
      );
  }

  loadCause(comparison: Comparison): DropCause | undefined {
    const path = join(this.runsDirectory, causeFileOf(comparison));
    return existsSync(path) ? parseStored(causeSchema, readText(path), shown(path), "Delete it.") : undefined;
  }

  /** Marks a check that ended in a pass or a fail. Only its samples may be taken over by a later push. */
  noteVerdict({ run, outcome }: Comparison): void {
    if ((outcome === "pass" || outcome === "fail") && !run.why)
      writeWhole(this.scratchPath(`${run.id}.verdict`), `${outcome}\n`);
  }

  hasVerdict(run: string): boolean {
    return existsSync(join(this.runsDirectory, `${run}.verdict`));
  }

  /** Those of the baseline's files that git would leave out of a commit. */
  ignoredBaselineFiles(): string[] {
    if (git(this.directory, ["version"]) === undefined) return [];
    const home = realpathSync(this.directory);
    const paths = [this.baselinePath, this.repliesPath];
    const real = (path: string): string => join(home, relative(this.directory, path));
    const ignored = ignoredByGit(paths.map(real));
    return paths.filter((path) => ignored.has(real(path)));
  }

  /** A suite that was renamed away from its baseline is an error: it would otherwise go unguarded in silence. */
  async loadBaseline(): Promise<Baseline | undefined> {
    const baseline = await this.ownBaseline();
    const { file, cases = [] } = this.#owner;
    if (baseline || file === undefined) return baseline;
    const inputs = new Set(cases.map(({ inputHash }) => inputHash));
    // Where the suite's file was renamed too, its old baseline is known by its cases.
    const isLeftBehind = (path: string): boolean => {
      const { data } = ownerSchema.safeParse(tryJson(readText(path)));
      if (!data || data.file === file) return data !== undefined;
      return (
        !existsSync(join(this.directory, data.file)) &&
        2 * count(data.cases, ({ input }) => inputs.has(input)) > data.cases.length
      );
    };
    const left = globSync(["baselines/*.json", "*/baselines/*.json"], {
      cwd: this.#root,
      absolute: true,
    }).find(isLeftBehind);
    if (left) throw renamedError(shown(left));
    return undefined;
  }

  ownBaseline(): Promise<Baseline | undefined> {
    return readBaseline(this.baselinePath, this.runsDirectory);
  }

  /** One that is conflicted or damaged counts as none, so that a promotion can mend it. */
  replaceableBaseline(): Promise<Baseline | undefined> {
    return this.ownBaseline().catch((error: unknown) => {
      if (codeOf(error) === "bad-stored-file") return undefined;
      throw error;
    });
  }

  /** Without validating it: the present baseline's hash, or both hashes in a conflicted file. */
  baselineHashes(): string[] {
    return existsSync(this.baselinePath) ? hashesIn(readText(this.baselinePath)) : [];
  }

  /** Every baseline that a new one would supersede, including one that a merge brought in and then dropped. */
  ancestorHashes(): string[] {
    return [
      ...this.baselineHashes(),
      ...hashesIn(pastLines(this.directory, this.baselinePath, '^  "hash": ')),
    ];
  }

  /** Its secrets are blanked in place, so that the caller holds the very baseline that was stored. */
  async saveBaseline(baseline: Baseline): Promise<void> {
    Object.assign(baseline, this.#blanked(baseline));
    baseline.hash = hashOfBaseline(baseline);
    await writeBaseline(this.baselinePath, this.scratchPath(""), baseline);
    this.changed.add(this.baselinePath).add(this.repliesPath);
    // GitHub and GitLab then fold the replies away in a diff.
    const attributes = join(dirname(this.baselinePath), ".gitattributes");
    const present = existsSync(attributes) ? readText(attributes) : "";
    if (!baseline.replies || present.includes("linguist-generated")) return;
    writeWhole(
      attributes,
      `${present.replace(/(?<=.)$/, "\n")}*.replies.jsonl linguist-generated=true gitlab-generated\n`,
    );
    this.changed.add(attributes);
  }

  loadAudits(): Audit[] {
    return this.#loadAll("audits", auditSchema, "Delete it and run `stillgood judge audit`.");
  }

  saveAudit(audit: Audit): string {
    return this.#save("audits", audit.name, audit);
  }

  loadMigrations(): Migration[] {
    return this.#loadAll("migrations", migrationSchema, "Restore it from git, or delete it.");
  }

  saveMigration(migration: Migration): string {
    return this.#save(
      "migrations",
      `${migration.migratedAt.replace(/[:.]/g, "-")}-${migration.ruler.slice(0, 8)}`,
      migration,
    );
  }

  /** The file that we write, and those that the page saved. Each row is known by its content, so no other file does harm. */
  loadReviews(): Review[] {
    return filesIn(dirname(this.reviewPath), ".jsonl")
      .flatMap((path) => readJsonLines(path))
      .map(({ value, place }) => ({ ...parse(reviewSchema, value, place, "bad-input"), place }));
  }

  addReview(row: object): void {
    mkdirSync(dirname(this.reviewPath), { recursive: true });
    // An editor may have left the last line open.
    const isOpen =
      !this.#hasAddedReview && existsSync(this.reviewPath) && /[^\n]$/.test(readText(this.reviewPath));
    this.#hasAddedReview = true;
    appendFileSync(this.reviewPath, `${isOpen ? "\n" : ""}${JSON.stringify(this.#blanked(row))}\n`);
  }

  /** The files that apps have written in the checkout while they were sampled. Those are no edits. */
  loadOutputs(): Record<string, number> {
    const path = join(this.runsDirectory, OUTPUTS_FILE);
    return z.record(z.string(), z.number()).safeParse(existsSync(path) && tryJson(readText(path))).data ?? {};
  }

  addOutputs(outputs: Record<string, number>): void {
    if (Object.keys(outputs).length > 0)
      writeWhole(this.scratchPath(OUTPUTS_FILE), JSON.stringify({ ...this.loadOutputs(), ...outputs }));
  }

  addToHistory(point: HistoryPoint): void {
    appendFileSync(this.scratchPath(this.#localHistory), `${JSON.stringify(point)}\n`);
  }

  /** The nightly points, where their branch has been fetched, and the full runs made here. */
  async loadHistory(): Promise<HistoryPoint[]> {
    const local = join(this.runsDirectory, this.#localHistory);
    const nightly = fileOnBranch(this.directory, HISTORY_BRANCH, this.historyPath);
    return parseHistory(`${nightly}\n${existsSync(local) ? readText(local) : ""}`);
  }

  addSpending(record: SpendRecord): void {
    appendFileSync(this.scratchPath(`${this.#localHistory}.spend`), `${JSON.stringify(record)}\n`);
  }

  /** What the commands that were run here have spent. A line that a crash cut short is left out. */
  loadSpending(): SpendRecord[] {
    const path = join(this.runsDirectory, `${this.#localHistory}.spend`);
    const lines = existsSync(path) ? readText(path).split("\n") : [];
    return lines.flatMap((line) => spendRecordSchema.safeParse(tryJson(line)).data ?? []);
  }

  get #localHistory(): string {
    return `${[this.#owner.tenant, this.#owner.name].filter(Boolean).join("@")}.history`;
  }

  #runFiles(): string[] {
    return existsSync(this.runsDirectory)
      ? readdirSync(this.runsDirectory).filter((file) => RUN_FILE.test(file))
      : [];
  }

  #loadAll<Schema extends z.ZodType>(kind: string, schema: Schema, remedy: string): z.output<Schema>[] {
    return filesIn(join(this.#scope, kind, this.#owner.name), ".json").map((path) =>
      parseStored(schema, readText(path), shown(path), remedy),
    );
  }

  #blanked<T extends object>(record: T): T {
    return blankedRecord(record, this.#redactor ?? new Redactor([]));
  }

  #save(kind: string, name: string, value: object): string {
    const path = join(this.#scope, kind, this.#owner.name, `${name}.json`);
    writeWhole(path, `${JSON.stringify(this.#blanked(value), null, 2)}\n`);
    this.changed.add(path);
    return path;
  }
}

/** A cause holds only against the same baseline, and under the checks and gates by which it was found. */
function causeFileOf({ run, evidence }: Comparison): string {
  const { baseline, today } = evidence();
  return `${run.id}.${hashOf([baseline, today.config.configHash, today.config.manifestHash])}.cause`;
}

function filesIn(folder: string, ending: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
}

export function openStore(suite: StoreOwner): Store {
  return new Store(suite);
}

/** In order of time, each run once. A line that a crash cut short costs one point of a trend, not the trend. */
export function parseHistory(text: string): HistoryPoint[] {
  const lines = text.split("\n").filter((line) => tryJson(line) !== undefined);
  const points = lines.map((line) =>
    parseStored(historyPointSchema, line, "The history", "Remove the line."),
  );
  return [...new Map(points.map((point) => [point.run, point])).values()].sort((a, b) =>
    a.run < b.run ? -1 : 1,
  );
}
