/** The command line: its words, and where a command's result goes. */
import { Command, CommanderError, InvalidArgumentError } from "@commander-js/extra-typings";
import { deliver, execute, EXIT } from "./execute.ts";
import * as commands from "./commands.ts";
import packageJson from "../package.json" with { type: "json" };

export async function runProgram(words: string[], signal: AbortSignal): Promise<number> {
  let exitCode = EXIT.error;
  const program = new Command("stillgood")
    .description("Is this LLM feature still as good as the run you approved?")
    .version(packageJson.version)
    .option(
      "--suite <file>",
      "the suite file (default: stillgood.yaml); it repeats, and takes globs",
      repeated,
    )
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
      const [suite = "stillgood.yaml", ...others] = program.opts().suite ?? [];
      if (others.length > 0) program.error("init writes one suite at a time. Give --suite once.");
      exitCode = deliver([await init({ ...flags, suite })], program.opts());
    });
  program
    .command("validate")
    .description("check the suite and count its calls, without a paid call")
    .action(handle(commands.validate));
  program
    .command("run")
    .description("draw samples for every case and store the run")
    .option(
      "--case <ids>",
      "try only these cases (ids or globs, with commas), and show their replies",
      repeated,
    )
    .option("--family <name>", "try only this family")
    .option("--failing", "try only the cases that failed in the latest run or check")
    .option(
      "--samples <n>",
      "try with this many samples a case",
      positive((value) => Number.isInteger(value) && value <= 100),
    )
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
    .option("--since <ref>", "the branch that this change is for: obey `watch`, and guard its baseline")
    .option("--no-blame", "after a failure, make no experiments to find its cause")
    .action(handle(commands.check));
  program
    .command("accept")
    .description("make today's behaviour the baseline, reusing the latest check's samples")
    .option("--note <text>", "why this is approved; needed where it is worse")
    .action(handle(commands.accept));
  program
    .command("try [variants...]")
    .description("race other models or prompts, and name the cheapest that is still good")
    .option("--model <names...>", "the suite's own provider with these models")
    .option("--margin <points>", "how far below the baseline is still as good (default: 5)", points)
    .option("--out <file>", "where to write the race's HTML page (default: among the runs)")
    .option("--open", "open that page in your browser")
    .action(handle(commands.tryVariants));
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
    .description("show a case's raw replies and verdicts; a part of its id or text finds it")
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
    .option("--open", "open it in your browser")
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
