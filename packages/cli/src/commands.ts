/** Each command: one call into the core, and what to show of its result. */
import { statSync } from "node:fs";
import { dirname } from "node:path";
import { StillgoodError, text } from "@stillgood/core";
import { shown } from "@stillgood/core/common/files";
import { quote, quoteList } from "@stillgood/core/common/words";
import * as core from "@stillgood/core";
import { type PageFlags, writePage } from "./output-files.ts";

const LARGE_FOR_GIT = 50 * 2 ** 20;

export interface Context {
  suite: core.Suite;
  store: core.Store;
  options: core.Options;
}

export interface Result {
  json: unknown;
  report: core.Report;
  /** Decides the exit code. Default: pass. */
  outcome?: core.Outcome | "skipped" | "error";
  comparison?: core.Comparison;
}

export async function validate({ suite, options }: Context): Promise<Result> {
  const found = await core.validate(suite, options);
  return { json: found, report: core.validationReport(found) };
}

export async function run(
  { suite, store, options }: Context,
  flags: {
    resume?: boolean;
    shard?: string;
    case?: string[];
    family?: string;
    failing?: boolean;
    samples?: number;
  },
): Promise<Result> {
  const finished = await core.run(suite, { ...options, ...flags, cases: flags.case });
  const result = runResult(finished);
  if (finished.header.kind === "partial") {
    const cases = await core.showRun(suite, finished, store);
    return {
      ...result,
      json: Object.assign({ partial: true }, finished, { cases }),
      report: core.partialRunReport(finished, cases),
    };
  }
  return store.createdRuns.length > 0
    ? result
    : withNext(result, "There was nothing to resume: this is the latest run, and it is complete.");
}

export async function merge({ suite, options }: Context, directories: string[]): Promise<Result> {
  const merged = await core.merge(suite, await core.findShards(suite, directories), options);
  return withNext(runResult(merged), `Check it with \`stillgood check --from ${merged.id}\`.`);
}

export async function check(
  { suite, store, options }: Context,
  flags: { full?: boolean; from?: string; since?: string; blame: boolean },
): Promise<Result> {
  const change = flags.since === undefined ? undefined : core.changeSince(store, suite.file!, flags.since);
  if (change && !core.isAffectedBy(suite, change.root, change.changed)) {
    const headline = core.skippedHeadline(suite.name);
    const report: core.Report = () => [
      { kind: "title", text: headline },
      ...text(core.watchProblem(suite, change.root)),
    ];
    return { json: { suite: suite.name, outcome: "skipped", headline }, report, outcome: "skipped" };
  }
  const own = await store.loadBaseline();
  const choice: core.BaselineChoice = change
    ? core.chooseBaseline(own, await change.readBase())
    : { baseline: own };
  const from = flags.from === undefined ? undefined : await store.loadRun(flags.from);
  const { full, blame: seeksCause } = flags;
  const comparison = await core.check(suite, choice.baseline, {
    ...options,
    full,
    blame: seeksCause,
    reuse: change !== undefined,
    from,
    blocker: choice.blocker,
    since: choice.isFromBase ? change?.mergeBase : undefined,
  });
  const report = core.changeReport(comparison, choice, store.loadMigrations());
  const hasFallen = comparison.outcome === "fail" && comparison.run.failing.length > 0;
  const next =
    hasFallen &&
    "While you mend it, `stillgood run --failing` tries only the failing cases, and shows their replies.";
  return { ...comparisonResult(comparison), report: core.followedBy(report, next) };
}

export async function tryVariants(
  { suite, store, options }: Context,
  names: string[],
  flags: PageFlags & { model?: string[]; margin?: number },
): Promise<Result> {
  const result = await core.race(suite, await store.loadBaseline(), {
    ...options,
    names,
    models: flags.model,
    margin: flags.margin,
  });
  const path = flags.out ?? store.scratchPath(`${suite.name}.race.html`);
  const written = await writePage(path, await core.toRacePage(suite, result), flags);
  const report = core.raceReport(result, (name) => Object.hasOwn(suite.variants, name));
  return {
    json: result,
    report: core.followedBy(report, `${written}, which shows every variant's replies.`),
    outcome:
      result.cheapest === null && result.variants.some(({ problem }) => problem) ? "inconclusive" : "pass",
  };
}

export async function calibrate({ suite, options }: Context, flags: { resume?: boolean }): Promise<Result> {
  const calibration = await core.calibrate(suite, { ...options, ...flags });
  const result: Result = { json: calibration, report: core.calibrationReport(calibration) };
  if (!calibration.median || calibration.problem) return { ...result, outcome: "inconclusive" };
  return withNext(result, 'If this is the behaviour that you approve, run `stillgood promote --note "why"`.');
}

export async function promote(
  { suite, store, options }: Context,
  names: string[],
  flags: { add?: boolean; note?: string },
): Promise<Result> {
  if (flags.add && names.length > 0)
    throw new StillgoodError("bad-input", "--add makes its own runs. Leave out the run ids.");
  core.requireCommittable(store);
  const previous = await store.replaceableBaseline();
  const runs: core.Run[] = [];
  for (const name of names) runs.push(await store.loadRun(name));
  const settings = { ...options, note: flags.note };
  const baseline = flags.add
    ? await core.promoteAdditions(suite, await store.loadBaseline(), settings)
    : await core.promote(suite, runs.length > 0 ? runs : await core.latestCalibration(store), settings);

  const title = flags.add ? "Added the new and edited cases to the baseline" : `Promoted run ${baseline.run}`;
  const move = previous && core.moveBetween(previous, baseline, store.loadMigrations());
  return promotionResult(store, baseline, core.promotionReport(baseline, title, move));
}

export async function accept(
  { suite, store, options }: Context,
  { note }: { note?: string },
): Promise<Result> {
  core.requireCommittable(store);
  const accepted = await core.accept(suite, { ...options, note });
  const { baseline, move, samples, kept } = accepted;
  return promotionResult(store, baseline, core.acceptanceReport(accepted), {
    samples,
    reused: kept ?? 0,
    shifts: move?.shifts,
  });
}

function promotionResult(
  store: core.Store,
  baseline: core.Baseline,
  report: core.Report,
  more?: object,
): Result {
  const isLarge = (statSync(store.repliesPath, { throwIfNoEntry: false })?.size ?? 0) > LARGE_FOR_GIT;
  const warning =
    baseline.replies && store.ignoredBaselineFiles().length > 0
      ? "Git ignores the baseline's replies, so in any other checkout a change to a check will be inconclusive. Remove that rule from `.gitignore`."
      : isLarge &&
        "The baseline's replies are over 50 MiB, which git hosts warn of or refuse. Use Git LFS for them, or set `keepReplies: false`.";
  const { run: id, calibrated, gaveUp } = baseline;
  return withNext(
    {
      json: { run: id, path: store.baselinePath, calibrated, gaveUp, ...more },
      report: core.followedBy(report, warning),
    },
    `Commit ${quote(shown(dirname(store.baselinePath)), 300)}. After your next edit, run \`stillgood check\`.`,
  );
}

export async function blame({ suite, store, options }: Context, name: string | undefined): Promise<Result> {
  const baseline = await store.loadBaseline();
  if (!baseline)
    throw new StillgoodError(
      "bad-input",
      "There is no baseline to compare with. Run `stillgood accept` first.",
    );
  const comparison = await core.blame(suite, await chosenRun(store, name), baseline, options);
  const result = comparisonResult(comparison);
  if (comparison.cause) return result;
  return withNext(
    result,
    "No cause was looked for. That needs a failed run, a live target, and a prompt or setting that has changed.",
  );
}

export async function ablate(
  { suite, store, options }: Context,
  { all }: { all?: boolean },
): Promise<Result> {
  const onPlan = (plan: core.AblationPlan): void => options.log?.(core.ablationPlanLine(plan));
  const ablation = await core.ablate(suite, await store.loadBaseline(), { ...options, all, onPlan });
  return { json: ablation, report: core.ablationReport(ablation) };
}

export async function compare(
  { suite, store, options }: Context,
  name: string | undefined,
  flags: { against?: string },
): Promise<Result> {
  const against =
    flags.against === undefined ? await store.loadBaseline() : await store.loadRun(flags.against);
  return comparisonResult(await core.compare(suite, await chosenRun(store, name), against, options));
}

export async function show({ suite, store }: Context, id: string, flags: { run?: string }): Promise<Result> {
  const story = await core.showCase(
    suite,
    id,
    flags.run === undefined ? undefined : await store.loadRun(flags.run),
    store,
  );
  return { json: story, report: core.caseReport(story) };
}

export async function rescore({ suite, store, options }: Context, name: string | undefined): Promise<Result> {
  const named =
    name === undefined
      ? await store.latestRun()
      : name === "baseline"
        ? undefined
        : await store.loadRun(name);
  const source = named ?? (await store.ownBaseline());
  if (!source)
    throw new StillgoodError(
      "bad-input",
      "There are no stored replies to rescore. Run `stillgood run` first.",
    );
  return runResult(await core.rescore(suite, source, options));
}

export async function audit({ suite, store, options }: Context): Promise<Result> {
  const { judges } = await core.audit(suite, options);
  const isBlocked = judges.some(({ families }) => families.some(({ action }) => action === "block"));
  const result: Result = {
    json: { judges },
    report: core.auditReport(judges),
    outcome: isBlocked ? "fail" : "pass",
  };
  return withNext(result, `Commit ${quoteList([...store.changed].map(shown))}.`);
}

export async function migrate(
  { suite, store, options }: Context,
  { note }: { note: string },
): Promise<Result> {
  const migration = await core.migrate(suite, await store.loadBaseline(), { ...options, note });
  const next = `Commit ${quote(shown(migration.path ?? ""), 300)}. Then run \`stillgood accept\`.`;
  return withNext({ json: migration, report: core.migrationReport(migration) }, next);
}

export async function history({ suite, store }: Context): Promise<Result> {
  const points = await store.loadHistory();
  const spend = core.spendByMonth(points, store.loadSpending());
  return { json: { points, spend }, report: core.historyReport(suite.name, points, spend) };
}

export async function report(
  { suite, store, options }: Context,
  name: string | undefined,
  flags: PageFlags,
): Promise<Result> {
  const comparison = await core.compare(
    suite,
    await chosenRun(store, name),
    await store.loadBaseline(),
    options,
  );
  const path = flags.out ?? store.scratchPath(`${suite.name}.html`);
  const written = await writePage(
    path,
    await core.toPage(suite, comparison, await store.loadHistory()),
    flags,
  );
  return {
    json: { path, outcome: comparison.outcome },
    report: () => [
      ...text(written),
      ...text(
        comparison.rescoringUsage && `For this page, ${core.rescoringLine(comparison.rescoringUsage)}.`,
      ),
    ],
    comparison,
  };
}

function runResult(finished: core.Run): Result {
  return {
    json: finished,
    report: core.runReport(finished),
    outcome: finished.why ? "inconclusive" : "pass",
  };
}

function comparisonResult(comparison: core.Comparison): Result {
  const json = { ...comparison, headline: core.headlineOf(comparison) };
  return { json, report: core.comparisonReport(comparison), outcome: comparison.outcome, comparison };
}

function withNext(result: Result, next: string): Result {
  return { ...result, report: core.followedBy(result.report, next) };
}

async function chosenRun(store: core.Store, name: string | undefined): Promise<core.Run> {
  const found = name === undefined ? await store.latestRun() : await store.loadRun(name);
  if (!found)
    throw new StillgoodError(
      "bad-input",
      "This suite has no stored run. Run `stillgood run` or `stillgood check` first.",
    );
  return found;
}
