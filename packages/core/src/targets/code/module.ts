import { resolve } from "node:path";
import { StillgoodError } from "../../common/errors.ts";
import { parseModuleName } from "../../files/module-name.ts";
import { Limiter } from "../limiter.ts";
import { type TargetContext, timedOut } from "../target.ts";
import { javaScriptRuntime } from "./javascript.ts";
import { pythonRuntime } from "./python.ts";
import type { ModuleConfig } from "./runtime.ts";
import type { UserCode } from "./user-code.ts";
import { workerPool } from "./worker-pool.ts";

const HANGS_BEFORE_GIVING_UP = 4;

/** Runs a module's function in child processes, which are started again if they die. */
export async function moduleCode(
  config: ModuleConfig,
  seconds: number,
  context: TargetContext,
): Promise<UserCode> {
  const { path, name, isPython } = parseModuleName(config.module);
  const settings = { ...config, path: resolve(context.directory, path), name, seconds };
  const runtime = await (isPython ? pythonRuntime : javaScriptRuntime)(settings, context);
  const first = runtime.start();
  const loaded = await first.loaded;
  if ("error" in loaded && !context.signal.aborted) {
    throw new StillgoodError(
      "bad-suite",
      `${config.module}: could not be loaded: ${context.redactor.redact(loaded.error)}`,
    );
  }

  // Calls that went down together are run again one by one, so that only the one at fault fails.
  const [together, alone] = [workerPool(runtime, context.signal, first), workerPool(runtime, context.signal)];
  const oneAtATime = new Limiter(1);
  let answers = 0;
  let hangsAlone = 0;
  return async (input) => {
    const result = await together(input);
    if (!("error" in result)) answers++;
    // A module that hangs on every case would otherwise take a timeout for each of them in turn.
    const isWorthIt = (): boolean => hangsAlone < answers + HANGS_BEFORE_GIVING_UP;
    if (!result.isShared || !isWorthIt()) return result;
    await oneAtATime.acquire();
    const again = isWorthIt() ? await alone(input) : result;
    if (!("error" in again)) answers++;
    else if (again !== result && again.error === timedOut(seconds)) hangsAlone++;
    oneAtATime.release("answered");
    // One of the calls did bring the process down, so one keeps that on its record.
    return result.isEarliest && "error" in result ? { ...again, afterCrash: result.error } : again;
  };
}
