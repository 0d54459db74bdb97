/** The command line: its words, and where a command's result goes. */
import { Command, CommanderError, InvalidArgumentError } from "@commander-js/extra-typings";
import type * as commands from "./commands.ts";
import { EXIT } from "./exit-codes.ts";
import packageJson from "../package.json" with { type: "json" };

type Handler<Given extends unknown[]> = (
  context: commands.Context,
  ...given: Given
) => Promise<commands.Result>;

export async function runProgram(words: string[], signal: AbortSignal): Promise<number> {
  let exitCode = EXIT.error;
  const program = new Command("stillgood")
    .description("Is this LLM feature still as good as the run you approved?")
    .version(packageJson.version)
    .option("--suite <file>", "the suite file or a glob; can be repeated (default: stillgood.yaml)", repeated)
    .option("--json", "print the result as one JSON object")
    .option("--markdown <file>", "also write the report as Markdown")
    .option("--junit <file>", "also write the gates as JUnit XML (check, compare, report)")
    .option(
      "--concurrency <n>",
      "the most calls at once (default: adapts to the server)",
      positive(Number.isInteger),
    )
    .option("--max-cost <usd>", "stop before spending more than this", positive(Number.isFinite))
    .option("--env-file <file>", "read environment variables from a file")
    .addHelpText("after", "\nExit codes: 0 pass, 1 fail, 2 inconclusive or no baseline, 3 error.")
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();

  /**
   * Commander's types follow each command's words, so a handler that does not fit them does not compile.
   * The core is loaded only here, so that `--help` and `--version` answer at once.
   */
  const handle =
    <Given extends unknown[]>(pick: (all: typeof commands) => Handler<Given>) =>
    async (...given: Given): Promise<void> => {
      const { execute } = await import("./execute.ts");
      const handler = pick(await import("./commands.ts"));
      exitCode = await execute(program.opts(), signal, (context) => handler(context, ...given));
    };

  program
    .command("init")
    .description("write a working suite and its workflows")
    .option("--from <file>", "convert a promptfoo configuration")
    .option("--action <owner/repo@ref>", "where the workflows find this Action")
    .action(async (flags) => {
      const { init } = await import("./init/init.ts");
      const { deliver } = await import("./execute.ts");
      const [suite = "stillgood.yaml", ...others] = program.opts().suite ?? [];
      if (others.length > 0) program.error("init writes one suite at a time. Give --suite once.");
      exitCode = deliver([await init({ ...flags, suite })], program.opts());
    });
  program
    .command("validate")
    .description("look for mistakes in the suite and count its calls, without a paid call")
    .action(handle((all) => all.validate));
  program
    .command("run")
    .description("draw samples for every case and store the run")
    .option(
      "--case <ids>",
      "run only these cases (ids or globs, with commas), and show their replies",
      repeated,
    )
    .option("--family <name>", "run only this family of cases")
    .option("--failing", "run only the cases that failed in the latest run or check")
    .option(
      "--samples <n>",
      "make a partial run with this many samples per case",
      positive((value) => Number.isInteger(value) && value <= 100),
    )
    .option("--resume", "continue the latest run if it is unfinished")
    .option("--shard <i/n>", "run one part of the cases, such as 2/4")
    .action(handle((all) => all.run));
  program
    .command("merge <dirs...>")
    .description("join the shards stored under these folders into one run")
    .action(handle((all) => all.merge));
  program
    .command("check")
    .description("run the suite, and fail if it is worse than the baseline")
    .option("--full", "draw every sample, even once the outcome is clear")
    .option("--from <run>", "start from a stored run")
    .option(
      "--since <ref>",
      "the base branch: skip if nothing under `watch` changed, and report changes to the baseline",
    )
    .option("--no-blame", "after a failure, do not look for the edit that caused it")
    .action(handle((all) => all.check));
  program
    .command("accept")
    .description("make today's behaviour the baseline, reusing the latest check's samples")
    .option("--note <text>", "why this is approved; required if it is worse than the baseline")
    .action(handle((all) => all.accept));
  program
    .command("try [variants...]")
    .description("compare other models or prompts, and name the cheapest that is still good")
    .option("--model <names...>", "try these models on the suite's provider")
    .option(
      "--margin <points>",
      "how many points below the baseline still count as good (default: 5)",
      points,
    )
    .option("--out <file>", "where to write the HTML page (default: in .stillgood/runs)")
    .option("--open", "open that page in your browser")
    .action(handle((all) => all.tryVariants));
  program
    .command("blame [run]")
    .description("find the edit that made a stored run fail (default: the latest)")
    .action(handle((all) => all.blame));
  program
    .command("ablate")
    .description("take out each new prompt line, and tell whether any case notices")
    .option("--all", "try every line")
    .action(handle((all) => all.ablate));
  program
    .command("calibrate")
    .description("run three times, measure the noise, and find the median run")
    .option("--resume", "continue the latest calibration if it is unfinished")
    .action(handle((all) => all.calibrate));
  program
    .command("promote [runs...]")
    .description("make the latest calibration, or the named runs, the baseline")
    .option("--add", "run only new and edited cases, and add them to the baseline")
    .option("--note <text>", "why this is approved")
    .action(handle((all) => all.promote));
  program
    .command("compare [run]")
    .description("compare a stored run with the baseline (default: the latest)")
    .option("--against <run>", "compare with a run, not the baseline")
    .action(handle((all) => all.compare));
  program
    .command("show <case>")
    .description("show a case's raw replies and verdicts; give any part of its id or text")
    .option("--run <run>", "the run to read (default: the latest)")
    .action(handle((all) => all.show));
  program
    .command("rescore [run]")
    .description("grade the stored replies of a run, or of `baseline`, again (default: the latest run)")
    .action(handle((all) => all.rescore));
  const judge = program.command("judge").description("audit and migrate judges");
  judge
    .command("audit")
    .description("measure how often each judge agrees with its `oracle` of trusted labels")
    .action(handle((all) => all.audit));
  judge
    .command("migrate")
    .description("measure and record a change of judge")
    .requiredOption("--note <text>", "why the judge changed")
    .action(handle((all) => all.migrate));
  program
    .command("history")
    .description("show how the metrics changed over past runs")
    .action(handle((all) => all.history));
  program
    .command("report [run]")
    .description("write a run's report as one HTML page (default: the latest)")
    .option("--out <file>", "where to write it (default: in .stillgood/runs)")
    .option("--open", "open it in your browser")
    .action(handle((all) => all.report));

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

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** 5, 5% and 0.05 all mean five points. */
function points(text: string): number {
  const value = Number(text.replace(/%$/, ""));
  const isShare = value < 1 && !text.endsWith("%");
  if (!(value > 0 && value < 100) || (isShare && value >= 0.5))
    throw new InvalidArgumentError("Give points, as in 5 or 0.5%.");
  return isShare ? value : value / 100;
}
