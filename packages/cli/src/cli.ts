/** The process around the command line: its signals, its crashes and its exit code. */
import { explainError } from "@stillgood/core/common/errors";
import { forLog } from "@stillgood/core/common/words";
import { EXIT } from "./exit-codes.ts";
import { runProgram } from "./program.ts";

function report(error: unknown): void {
  process.stderr.write(`stillgood: ${forLog(explainError(error))}\n`);
}

export function main(): void {
  // Until a command says otherwise: a process that ends early must never look like a pass.
  process.exitCode = EXIT.error;

  process.on("uncaughtException", (error) => {
    report(error);
    process.exit(EXIT.error);
  });
  // A reader such as `head` may leave early, and so may the terminal. The verdict and the clean-up still stand.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => stop.abort());

  runProgram(process.argv.slice(2), stop.signal).then((code) => (process.exitCode = code), report);
}
