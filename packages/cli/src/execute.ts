/** Runs one command on each of the named suites, and delivers the results. */
import { existsSync } from "node:fs";
import * as core from "@stillgood/core";
import { explainError, messageOf } from "@stillgood/core/common/errors";
import { parseDotenv, readText } from "@stillgood/core/common/files";
import { keepHeapSmall } from "@stillgood/core/common/heap";
import { asText, unique, valueAt } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import { SuiteFiles } from "@stillgood/core/files/suite-files";
import type { Context, Result } from "./commands.ts";
import { EXIT } from "./exit-codes.ts";
import { writeOut } from "./output-files.ts";
import { progressBar } from "./progress.ts";
import { toTerminal } from "./terminal.ts";

export interface CommonFlags {
  suite?: string[];
  json?: boolean;
  markdown?: string;
  junit?: string;
  concurrency?: number;
  maxCost?: number;
  envFile?: string;
}

export async function execute(
  flags: CommonFlags,
  signal: AbortSignal,
  handler: (context: Context) => Promise<Result>,
): Promise<number> {
  const paths = unique((flags.suite ?? ["stillgood.yaml"]).flatMap(suitesAt));
  const progress = progressBar(process.stderr);
  const shared = {
    signal,
    concurrency: flags.concurrency,
    maxCost: flags.maxCost,
    env: { ...(flags.envFile && parseDotenv(readText(flags.envFile))), ...process.env },
    privateEnv: ["GITHUB_TOKEN", "GH_TOKEN"],
    onProgress: progress.show,
    log: progress.print,
    budget: new core.Budget(flags.maxCost),
  };
  const filter = new core.OutputFilter(shared);
  const owners = new Map<string, string>();
  const runOne = async (path: string): Promise<Result> => {
    const suite = await core.loadSuite(path);
    filter.add(suite);
    await keepHeapSmall(suite.cases.length);
    const store = core.openStore(suite);
    const twin = owners.get(store.baselinePath);
    if (twin)
      throw new core.StillgoodError(
        "bad-suite",
        `It has the same name as ${quote(twin)}, so they would share a baseline. Rename one.`,
      );
    owners.set(store.baselinePath, path);
    const paid: core.Paid[] = [];
    const options = { ...shared, store, onSpent: (spent: core.Paid) => void paid.push(spent) };
    return withCost(await handler({ suite, store, options }).finally(progress.clear), core.totalPaid(paid));
  };
  const runBlanked = (path: string): Promise<Result> =>
    runOne(path).catch((error: unknown) => Promise.reject(core.blankedError(error, filter.blank)));
  if (paths.length === 1) return deliver([await runBlanked(paths[0]!)], flags, filter.blank);

  const results: (Result & { path: string })[] = [];
  for (const path of paths)
    results.push({
      ...(await runBlanked(path).then(
        (result) => ({ ...result, report: core.withSuiteFile(result.report, path) }),
        (error: unknown) => errorResult(path, error),
      )),
      path,
    });
  return deliver(results, flags, filter.blank);
}

function suitesAt(pattern: string): string[] {
  try {
    return new SuiteFiles(process.cwd()).matching(pattern);
  } catch (error) {
    if (existsSync(pattern)) throw error;
    throw new core.StillgoodError(
      "bad-suite",
      `There is no suite at ${quote(pattern, 300)}. Name one with --suite, or run \`stillgood init\`.`,
    );
  }
}

/** A comparison, and a result that counts its calls, give their cost in their own reports. */
function withCost(result: Result, spent: core.Paid): Result {
  const hasTally = result.comparison !== undefined || valueAt(result.json, "calls") !== undefined;
  if (spent.calls === 0 && !result.comparison) return result;
  return {
    ...result,
    json: Object.assign({}, result.json, { spent }),
    report: core.followedBy(result.report, !hasTally && core.costSentence(spent)),
  };
}

/** One suite's error is its own result, so that the others still report. */
function errorResult(path: string, error: unknown): Result {
  const report: core.Report = () => [
    { kind: "title", text: `${quote(path, 300)} could not be run`, tone: "bad" },
    { kind: "verbatim", text: explainError(error) },
  ];
  return { json: { outcome: "error", error: messageOf(error) }, report, outcome: "error" };
}

/** The one way out: every report is written before any exit code is given. */
export function deliver(
  results: readonly (Result & { path?: string })[],
  flags: CommonFlags,
  blank = new core.OutputFilter({}).blank,
): number {
  const outcome = core.worstOutcome(results.map((result) => result.outcome ?? "pass"))!;
  const isOne = results.length === 1;
  const json = isOne
    ? results[0]!.json
    : { outcome, suites: results.map(({ path, json: own }) => Object.assign({ file: path }, own)) };
  const summary = isOne
    ? []
    : core.list(results.map(({ path = "", outcome: own = "pass" }) => `${quote(path, 300)}: ${own}`));
  const report: core.Report = (limits) => [...results.flatMap((result) => result.report(limits)), ...summary];
  const blankStrings = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? blank(value) : value;
  // `##[` would be a command to a CI runner that reads this output.
  const printed = flags.json
    ? JSON.stringify(json, blankStrings, 2).replaceAll("##[", "#\\u0023[")
    : blank(toTerminal(report, process.stdout.columns || 120));
  process.stdout.write(`${printed}\n`);
  if (flags.markdown)
    writeOut(flags.markdown, results.map((result) => blank(core.toMarkdown(result.report))).join("\n"));
  const comparisons = results.flatMap(({ comparison, path }) => {
    const hasTwin = results.some(
      (other) => other.path !== path && other.comparison?.suite === comparison?.suite,
    );
    return comparison && hasTwin
      ? { ...comparison, suite: `${comparison.suite} (${path})` }
      : (comparison ?? []);
  });
  const errors = results.flatMap(({ path = "", outcome: own, json: said }) =>
    own === "error" ? { suite: path, message: asText(valueAt(said, "error")) } : [],
  );
  // A CI step that collects the file must find it after a skipped check too.
  if (flags.junit && (comparisons.length + errors.length > 0 || outcome === "skipped"))
    writeOut(flags.junit, blank(core.junitFor(comparisons, errors)));
  return EXIT[outcome];
}
