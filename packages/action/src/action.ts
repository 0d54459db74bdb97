/** The whole step: every suite in turn, then the summary, the outputs and the job's fate. */
import { appendFileSync, copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { suiteName } from "@stillgood/core";
import { codeOf, explainError, messageOf } from "@stillgood/core/common/errors";
import { forLog, quote } from "@stillgood/core/common/words";
import { answerComment } from "./acceptance.ts";
import { changedFilesOf } from "./changed-files.ts";
import { check, isUnaffected } from "./check.ts";
import { postComment } from "./comment.ts";
import { readEvent } from "./event.ts";
import { connect } from "./github.ts";
import { type Inputs, readInputs } from "./inputs.ts";
import { type Job, notice, type Result, type Step } from "./job.ts";
import { nightly } from "./nightly.ts";
import { openJob, runFilesOf } from "./open-job.ts";
import { promotion } from "./promotion.ts";
import { removedSuitePaths, suitePaths } from "./suite-paths.ts";
import * as actions from "@actions/core";
import * as core from "@stillgood/core";

/** A summary over 1 MiB is dropped whole. This many characters fit whatever their encoding. */
const SUMMARY_LIMIT = 300_000;
const MODE_BY_EVENT: Record<string, Inputs["mode"]> = { schedule: "nightly", issue_comment: "accept" };
const MODES = { check, nightly, promote: promotion };

export async function runAction(signal: AbortSignal): Promise<void> {
  const inputs = readInputs();
  const event = readEvent();
  const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd();
  const scratch = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "stillgood-"));
  const filter = new core.OutputFilter({ privateEnv: privateEnvOf(inputs) });
  const github = connect(inputs["github-token"], event, filter.blank);
  const step: Step = {
    inputs,
    event,
    github,
    changedFiles: changedFilesOf(github, event),
    filter,
    workspace,
    scratch,
  };
  const mode = inputs.mode ?? MODE_BY_EVENT[event.name] ?? "check";
  const options = optionsFor(step, signal);
  const [pages, runs]: [string[], string[]] = [[], []];
  let results: Result[];
  try {
    results =
      mode === "authorize" || mode === "accept"
        ? [publish(await answerComment(step, options, runs), step)]
        : await runSuites(step, mode, options, { pages, runs });
  } catch (error) {
    throw core.blankedError(error, filter.blank);
  } finally {
    actions.setOutput("runs", collected(runs, join(scratch, "runs")));
  }
  actions.setOutput("outcome", core.worstOutcome(results.map(({ outcome }) => outcome)));
  actions.setOutput("report", pages.join("\n"));
  actions.setOutput("pull-request", results.flatMap(({ pullRequest }) => pullRequest ?? []).join("\n"));
}

async function runSuites(
  step: Step,
  mode: keyof typeof MODES,
  options: core.Options,
  { pages, runs }: Record<"pages" | "runs", string[]>,
): Promise<Result[]> {
  const { inputs, scratch } = step;
  const isVerdict = mode === "check" && !inputs.shard;
  const present = suitePaths(step);
  const paths = [...present, ...(isVerdict ? await removedSuitePaths(step, present) : [])];

  const results: Result[] = [];
  for (const path of paths) {
    const result = present.includes(path)
      ? await runSuite(step, path, options, MODES[mode], runs)
      : removalNotice(path);
    if (present.length > 1) result.report = core.withSuiteFile(result.report, path);
    if (options.signal?.aborted)
      throw new core.StillgoodError(
        "bad-input",
        "The job was cancelled. The samples that had arrived are stored.",
      );
    if (result.page) {
      pages.push(join(scratch, `${path.replace(/^\W+|\.ya?ml$/g, "").replaceAll("/", "-")}.html`));
      writeFileSync(pages.at(-1)!, result.page);
    }
    publish(result, step, paths.length);
    if (isVerdict) await postComment(step, path, result);
    results.push({ ...result, page: undefined });
  }
  return results;
}

/** One suite's error is its own result, so that the other suites still report. */
async function runSuite(
  step: Step,
  path: string,
  shared: core.Options,
  mode: (job: Job) => Promise<Result>,
  runs: string[],
): Promise<Result> {
  let job: Job | undefined;
  try {
    job = await openJob(step, path, shared);
    const { suite, root } = job;
    if (mode === check && (await isUnaffected(job))) {
      return notice("skipped", core.skippedHeadline(suite.name), core.watchProblem(suite, root));
    }
    if (!step.inputs.shard) return await mode(job);
    const run = await core.run(suite, { ...job.options, shard: step.inputs.shard });
    if (run.why) throw new core.StillgoodError("bad-input", `The shard is unfinished: ${run.why}.`);
    return {
      outcome: "skipped",
      headline: "The shard is sampled. The job that merges the shards compares them with the baseline.",
      report: core.runReport(run),
      isQuiet: true,
    };
  } catch (error) {
    const name = job ? suiteName(job.suite.name) : quote(path);
    const { withoutSecrets } = step.event;
    if (codeOf(error) === "missing-key" && withoutSecrets) {
      return notice(
        "skipped",
        `${name} was skipped, so nothing was checked: GitHub gives ${withoutSecrets} no secrets`,
        messageOf(error),
      );
    }
    return notice("error", `${name} could not be run`, explainError(error));
  } finally {
    if (job) runs.push(...runFilesOf(job));
  }
}

function removalNotice(path: string): Result {
  const headline = `This change removes the suite ${quote(path)}, so nothing guards its cases any more`;
  return { ...notice("skipped", headline), needsAttention: true };
}

function privateEnvOf(inputs: Inputs): string[] {
  const token = inputs["github-token"];
  // With the runner's own variables, the user's code could use the token or rewrite this step's outputs.
  const isPrivate = (name: string, value = ""): boolean =>
    /^(INPUT_|ACTIONS_|GH_TOKEN$|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/.test(name) ||
    (token.length >= 8 && value.includes(token));
  return Object.keys(process.env).filter((name) => isPrivate(name, process.env[name]));
}

function optionsFor({ inputs }: Step, signal: AbortSignal): core.Options {
  return {
    signal,
    concurrency: inputs.concurrency,
    maxCost: inputs["max-cost"],
    budget: new core.Budget(inputs["max-cost"]),
    privateEnv: privateEnvOf(inputs),
    log: (line) => actions.info(forLog(line)),
  };
}

/** To the log, the annotations and the summary, which `suites` results share. */
function publish(result: Result, { inputs, filter: { blank } }: Step, suites = 1): Result {
  const { outcome, headline, isQuiet, needsAttention, annotations = [] } = result;
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary)
    appendFileSync(
      summary,
      `${blank(core.toMarkdown(result.report, Math.min(60_000, SUMMARY_LIMIT / suites)))}\n`,
    );
  for (const { message: said, ...place } of annotations)
    actions.error(forLog(blank(said)), { ...place, title: "The cause of the drop" });
  const message = forLog(blank(headline));
  const fails: string[] = ["error", ...inputs["fail-on"]];
  if (isQuiet) actions.info(message);
  else if (fails.includes(outcome)) actions.setFailed(message);
  else if (outcome !== "pass" || needsAttention) actions.warning(message);
  else actions.info(message);
  return result;
}

/** Copies, because upload-artifact leaves out hidden folders such as `.stillgood`. */
function collected(runs: readonly string[], folder: string): string {
  mkdirSync(folder);
  for (const path of runs) copyFileSync(path, join(folder, basename(path)));
  return runs.length > 0 ? folder : "";
}
