/** The command line: its words, and where a command's result goes. */
import { Command, CommanderError, InvalidArgumentError } from "@commander-js/extra-typings";
import { parseDotenv, readText } from "@stillgood/core/common/files";
import { keepHeapSmall } from "@stillgood/core/common/heap";
import pc from "picocolors";
import { progressBar } from "./progress.ts";
import { toTerminal } from "./terminal.ts";
import * as core from "@stillgood/core";
import * as commands from "./commands.ts";
import packageJson from "../package.json" with { type: "json" };

export const EXIT: Record<core.Outcome | "error", number> = {
  pass: 0,
  fail: 1,
  inconclusive: 2,
  "no-baseline": 2,
  error: 3,
};

interface CommonFlags {
  suite: string;
  json?: boolean;
  markdown?: string;
  junit?: string;
  concurrency?: number;
  maxCost?: number;
  envFile?: string;
}

export async function runProgram(words: string[], signal: AbortSignal): Promise<number> {
  let exitCode = EXIT.error;
  const program = new Command("stillgood")
    .description("Is this LLM feature still as good as the run you approved?")
    .version(packageJson.version)
    .option("--suite <file>", "the suite file", "stillgood.yaml")
    .option("--json", "print the result as one JSON object")
    .option("--markdown <file>", "also write the report as Markdown")
    .option("--junit <file>", "also write the gates as JUnit XML (check, compare, report)")
    .option("--concurrency <n>", "the most calls at once (default: adapts)", positive(Number.isInteger))
    .option("--max-cost <usd>", "stop before spending more than this", positive(Number.isFinite))
    .option("--env-file <file>", "read environment variables from a file")
    .addHelpText("after", "\nExit codes: 0 pass, 1 fail, 2 inconclusive or no baseline, 3 error.")
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();

  /** Commander's types follow each command's words, so a handler that does not fit them does not compile. */
  const handle =
    <Given extends unknown[]>(
      handler: (context: commands.Context, ...given: Given) => Promise<commands.Result>,
    ) =>
    async (...given: Given): Promise<void> => {
      exitCode = await execute(program.opts(), signal, (context) => handler(context, ...given));
    };

  program
    .command("init")
    .description("write a working suite and its workflows")
    .option("--from <file>", "convert a promptfoo configuration")
    .option("--action <owner/repo@ref>", "where the workflows find this Action")
    .action(async (flags) => {
      const { init } = await import("./init/init.ts");
      exitCode = deliver(await init({ ...flags, suite: program.opts().suite }), program.opts());
    });
  program
    .command("validate")
    .description("check the suite and count its calls, without a paid call")
    .action(handle(commands.validate));
  program
    .command("run")
    .description("draw samples for every case and store the run")
    .option("--resume", "continue the latest run if it is unfinished")
    .option("--shard <i/n>", "run one part of the cases, such as 2/4")
    .action(handle(commands.run));
  program
    .command("merge <dirs...>")
    .description("join the shards stored below these folders")
    .action(handle(commands.merge));
  program
    .command("check")
    .description("sample, compare with the baseline, and gate")
    .option("--full", "never stop early")
    .option("--from <run>", "start from a stored run")
    .option("--no-blame", "after a failure, make no experiments to find its cause")
    .action(handle(commands.check));
  program
    .command("accept")
    .description("make today's behaviour the baseline, reusing the latest check's samples")
    .option("--note <text>", "why this is approved; needed where it is worse")
    .action(handle(commands.accept));
  program
    .command("blame [run]")
    .description("find the edit that made a stored run fail (default: the latest)")
    .action(handle(commands.blame));
  program
    .command("ablate")
    .description("take out each new prompt line, and tell whether any case notices")
    .option("--all", "try every line")
    .action(handle(commands.ablate));
  program
    .command("calibrate")
    .description("run three times, measure the noise, and find the median run")
    .option("--resume", "continue the latest calibration if it is unfinished")
    .action(handle(commands.calibrate));
  program
    .command("promote [runs...]")
    .description("make the calibration's median, or that of the named runs, the baseline")
    .option("--add", "calibrate only new and edited cases into the baseline")
    .option("--note <text>", "why this is approved")
    .action(handle(commands.promote));
  program
    .command("compare [run]")
    .description("gate a stored run (default: the latest)")
    .option("--against <run>", "compare with a run, not the baseline")
    .action(handle(commands.compare));
  program
    .command("show <case>")
    .description("show a case's raw replies, and why each got its verdict")
    .option("--run <run>", "default: the latest")
    .action(handle(commands.show));
  program
    .command("rescore [run]")
    .description("judge stored replies again (default: the latest run; or `baseline`)")
    .action(handle(commands.rescore));
  const judge = program.command("judge").description("audit and migrate judges");
  judge
    .command("audit")
    .description("measure each judge's agreement with its oracle, by family")
    .action(handle(commands.audit));
  judge
    .command("migrate")
    .description("measure and record a change of judge")
    .requiredOption("--note <text>", "why the judge changed")
    .action(handle(commands.migrate));
  program.command("history").description("show the trends").action(handle(commands.history));
  program
    .command("report [run]")
    .description("write one self-contained HTML page")
    .option("--out <file>", "default: among the runs")
    .action(handle(commands.report));

  try {
    await program.parseAsync(words, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? 0 : EXIT.error;
  }
  return exitCode;
}

function positive(isValid: (value: number) => boolean): (text: string) => number {
  return (text) => {
    if (isValid(Number(text)) && Number(text) > 0) return Number(text);
    throw new InvalidArgumentError("Give a number above 0.");
  };
}

async function execute(
  flags: CommonFlags,
  signal: AbortSignal,
  handler: (context: commands.Context) => Promise<commands.Result>,
): Promise<number> {
  const suite = await core.loadSuite(commands.existingSuite(flags.suite));
  await keepHeapSmall(suite.cases.length);
  const store = core.openStore(suite);
  const progress = progressBar(process.stderr);
  const options = {
    store,
    signal,
    concurrency: flags.concurrency,
    maxCost: flags.maxCost,
    env: { ...(flags.envFile && parseDotenv(readText(flags.envFile))), ...process.env },
    privateEnv: ["GITHUB_TOKEN", "GH_TOKEN"],
    onProgress: progress.show,
    log: progress.print,
  };
  return deliver(await handler({ suite, store, options }).finally(progress.clear), flags);
}

/** The one way out: every report is written before any exit code is given. */
function deliver(
  { json, report, outcome = "pass", comparison }: commands.Result,
  flags: Partial<CommonFlags>,
): number {
  // `##[` would be a command to a CI runner that reads this output.
  const printed = flags.json
    ? JSON.stringify(json, null, 2).replaceAll("##[", "#\\u0023[")
    : toTerminal(report, {
        width: process.stdout.columns || 120,
        colours: pc.createColors(process.stdout.isTTY && pc.isColorSupported),
      });
  process.stdout.write(`${printed}\n`);
  if (flags.markdown) commands.writeOut(flags.markdown, core.toMarkdown(report));
  if (flags.junit && comparison) commands.writeOut(flags.junit, core.toJunit(comparison));
  return EXIT[outcome];
}
