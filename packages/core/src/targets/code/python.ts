/**
 * Runs a Python function in a few child processes. Each takes one call at a time, so the function need not be safe
 * for threads, and all that a process sends meanwhile belongs to one sample.
 */
import { spawn } from "node:child_process";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { isFile, repositoryRoot } from "../../common/files.ts";
import { OWN_GROUP } from "../../common/kill-tree.ts";
import { exactJson } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import { lanesFor } from "../pass-through/addresses.ts";
import type { Lane } from "../pass-through/pass-through.ts";
import type { TargetContext } from "../target.ts";
import { PROCESSES_AT_ONCE } from "./command.ts";
import type { ModuleSettings, Runtime } from "./runtime.ts";
import { type HostAnswer, type HostProcess, superviseHost, type Worker } from "./worker.ts";

/** The bundler puts it beside this file. */
const HOST = new URL("./python-host.py", import.meta.url);
/** Sets the host's answers apart from what the interpreter prints before the host has started. */
const ANSWER_MARK = "stillgood:answer ";
const IS_WINDOWS = process.platform === "win32";
const IN_ENVIRONMENT = IS_WINDOWS ? "Scripts/python.exe" : "bin/python";
const ENVIRONMENT_NAMES = [".venv", "venv"];

export async function pythonRuntime(
  { path, name, seconds, python, observe }: ModuleSettings,
  context: TargetContext,
): Promise<Runtime> {
  const interpreter = python ?? context.python ?? defaultInterpreter(path, context);
  const openLane = await lanesFor(observe, context);
  const start = (): Worker => {
    const lane = openLane?.();
    const child = spawn(interpreter, ["-u", fileURLToPath(HOST), path, name, lane ? "observed" : "plain"], {
      ...OWN_GROUP,
      cwd: context.directory,
      env: { PYTHONUTF8: "1", ...context.childEnv, ...lane?.env },
    });
    child.on("error", () =>
      worker.stop(`cannot run ${quote(interpreter)}. Install Python, or name its path with \`python\``),
    );
    // A process that has died takes no input, and its exit tells the rest.
    child.stdin.on("error", () => {});
    createInterface({ input: child.stderr }).on("line", context.log);
    const host: HostProcess = {
      child,
      send: (call) => child.stdin.write(`${JSON.stringify(call)}\n`),
      onAnswer: (listener) =>
        createInterface({ input: child.stdout }).on("line", (line) => {
          if (line.startsWith(ANSWER_MARK)) listener(exactJson(line.slice(ANSWER_MARK.length)) as HostAnswer);
          else if (line) context.log(line);
        }),
      graceSeconds: 0,
    };
    const worker = superviseHost(host, seconds, context.signal);
    if (lane) {
      child.on("close", lane.close);
      watchCalls(worker, lane);
    }
    return worker;
  };
  return { start, mostWorkers: context.concurrency ?? PROCESSES_AT_ONCE, callsEach: 1 };
}

function watchCalls(worker: Worker, lane: Lane): void {
  const { run } = worker;
  worker.run = async (input) => {
    const result = await lane.watch(run, input);
    const whenFree = result.whenFree?.then((waited) => {
      const haveLeftoversEnded = "value" in waited && waited.value;
      // Work that goes on calling a model would have its calls taken for the next sample's.
      if (!haveLeftoversEnded && lane.isUsedAfterSample()) worker.stop("stopped");
      return waited;
    });
    return { ...result, whenFree };
  };
}

/** That of the active virtual environment, or of the nearest one to the file or the suite, or else the system's. */
function defaultInterpreter(path: string, { directory, childEnv }: TargetContext): string {
  const nearby = [dirname(path), directory]
    .flatMap(foldersUpToRoot)
    .flatMap((folder) => ENVIRONMENT_NAMES.map((name) => join(folder, name)));
  const found = [...(childEnv.VIRTUAL_ENV ? [childEnv.VIRTUAL_ENV] : []), ...nearby]
    .map((environment) => resolve(directory, environment, IN_ENVIRONMENT))
    .find(isFile);
  return found ?? (IS_WINDOWS ? "python" : "python3");
}

/** The search ends at the repository's root, since an environment above that belongs to another project. */
function foldersUpToRoot(folder: string): string[] {
  const isLast = folder === dirname(folder) || folder === repositoryRoot(folder);
  return isLast ? [folder] : [folder, ...foldersUpToRoot(dirname(folder))];
}
