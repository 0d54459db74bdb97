/** The whole step: every suite in turn, then the summary, the outputs and the job's fate. */
import { appendFileSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { suiteName } from "@stillgood/core";
import { codeOf, explainError, messageOf } from "@stillgood/core/common/errors";
import { relativePath } from "@stillgood/core/common/files";
import { keepHeapSmall } from "@stillgood/core/common/heap";
import { forLog, quote } from "@stillgood/core/common/words";
import { changedFilesOf } from "./changed-files.ts";
import { check, isUnaffected } from "./check.ts";
import { postComment } from "./comment.ts";
import { readEvent } from "./event.ts";
import { connect } from "./github.ts";
import { readInputs } from "./inputs.ts";
import { type Job, notice, type Result, type Step } from "./job.ts";
import { nightly } from "./nightly.ts";
import { promotion } from "./promotion.ts";
import { checkoutOf, removedSuitePaths, suitePaths } from "./suite-paths.ts";
import * as core from "@stillgood/core";
import * as actions from "@actions/core";

const WORST_FIRST: Result["outcome"][] = ["error", "fail", "inconclusive", "no-baseline", "skipped", "pass"];
/** A summary over 1 MiB is dropped whole. This many characters fit whatever their encoding. */
const SUMMARY_LIMIT = 300_000;
const MODES = { check, nightly, promote: promotion };

export async function runAction(signal: AbortSignal): Promise<void> {
  const inputs = readInputs();
  const event = readEvent();
  const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd();
  const scratch = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "stillgood-"));
  const github = connect(inputs["github-token"], event);
  const step: Step = {
    inputs,
    event,
    github,
    changedFiles: changedFilesOf(github, event),
    workspace,
    scratch,
  };
  const mode = inputs.mode ?? (event.name === "schedule" ? "nightly" : "check");
  const options = optionsFor(step, signal);
  const isVerdict = mode === "check" && !inputs.shard;
  const present = suitePaths(step);
  const paths = [...present, ...(isVerdict ? await removedSuitePaths(step, present) : [])];

  const results: Result[] = [];
  const [pages, runs]: [string[], string[]] = [[], []];
  for (const path of paths) {
    const result = present.includes(path)
      ? await runSuite(step, path, options, MODES[mode], runs)
      : removalNotice(path);
    if (signal.aborted)
      throw new core.StillgoodError(
        "bad-input",
        "The job was cancelled. The samples that had arrived are stored.",
      );
    if (result.page) {
      pages.push(join(scratch, `${path.replace(/^\W+|\.ya?ml$/g, "").replaceAll("/", "-")}.html`));
      writeFileSync(pages.at(-1)!, result.page);
    }
    announce(result, step);
    const summary = process.env.GITHUB_STEP_SUMMARY;
    if (summary)
      appendFileSync(
        summary,
        `${core.toMarkdown(result.report, Math.min(60_000, SUMMARY_LIMIT / paths.length))}\n`,
      );
    if (isVerdict) await postComment(step, path, result);
    results.push({ ...result, page: undefined });
  }

  actions.setOutput(
    "outcome",
    WORST_FIRST.find((outcome) => results.some((result) => result.outcome === outcome)),
  );
  actions.setOutput("report", pages.join("\n"));
  actions.setOutput("runs", collected(runs, join(scratch, "runs")));
  actions.setOutput("pull-request", results.flatMap(({ pullRequest }) => pullRequest ?? []).join("\n"));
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
    const file = join(step.workspace, path);
    const suite = await core.loadSuite(file);
    await keepHeapSmall(suite.cases.length);
    const store = core.openStore(suite);
    const root = checkoutOf(suite.directory, step.workspace);
    job = { ...step, root, path: relativePath(root, file), suite, store, options: { ...shared, store } };
    if (mode === check && (await isUnaffected(job))) {
      return notice(
        "skipped",
        `${suiteName(suite.name)} was skipped: this change touches neither its files nor what it watches`,
        core.watchProblem(suite, root),
      );
    }
    if (!step.inputs.shard) return await mode(job);
    const run = await core.run(suite, { ...job.options, shard: step.inputs.shard });
    if (run.why) throw new core.StillgoodError("bad-input", `The shard is unfinished: ${run.why}.`);
    return {
      outcome: "skipped",
      headline: "The shard is sampled. The job that merges the shards gates them.",
      report: core.runReport(run),
      isShard: true,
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
    if (job) runs.push(...job.store.createdRuns, ...[job.store.reviewPath].filter((one) => existsSync(one)));
  }
}

function removalNotice(path: string): Result {
  const headline = `This change removes the suite ${quote(path)}, so nothing guards its cases any more`;
  return { ...notice("skipped", headline), needsAttention: true };
}

function optionsFor({ inputs }: Step, signal: AbortSignal): core.Options {
  const token = inputs["github-token"];
  // With the runner's own variables, the user's code could use the token or rewrite this step's outputs.
  const isPrivate = (name: string, value = ""): boolean =>
    /^(INPUT_|ACTIONS_|GH_TOKEN$|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/.test(name) ||
    (token.length >= 8 && value.includes(token));
  return {
    signal,
    concurrency: inputs.concurrency,
    maxCost: inputs["max-cost"],
    budget: new core.Budget(inputs["max-cost"]),
    privateEnv: Object.keys(process.env).filter((name) => isPrivate(name, process.env[name])),
    log: (line) => actions.info(forLog(line)),
  };
}

function announce({ outcome, headline, isShard, needsAttention }: Result, { inputs }: Step): void {
  const message = forLog(headline);
  const fails: string[] = ["error", ...inputs["fail-on"]];
  if (isShard) actions.info(message);
  else if (fails.includes(outcome)) actions.setFailed(message);
  else if (outcome !== "pass" || needsAttention) actions.warning(message);
  else actions.info(message);
}

/** Copies, because upload-artifact leaves out hidden folders such as `.stillgood`. */
function collected(runs: readonly string[], folder: string): string {
  mkdirSync(folder);
  for (const path of runs) copyFileSync(path, join(folder, basename(path)));
  return runs.length > 0 ? folder : "";
}
