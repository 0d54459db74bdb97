import { messageOf } from "../../common/errors.ts";
import { Limiter } from "../limiter.ts";
import type { UserCode } from "../code/user-code.ts";
import type { TargetContext } from "../target.ts";
import type { Watching } from "./watch-samples.ts";

/** Each loads the whole app, and has a queue of its own, so there are few. */
const PROCESSES_FOR_MIXED_CALLS = 4;
const MIXED =
  "The app makes calls to models from a queue or in the background. To tell whose they are, each sample now runs alone in a process.";

/** Runs all samples in one process, until their calls to models cannot be told apart there. Then each runs alone. */
export async function observedModule(
  open: (watching: Watching) => Promise<UserCode>,
  { log }: TargetContext,
): Promise<UserCode> {
  const together = await open("together");
  const limiter = new Limiter(PROCESSES_FOR_MIXED_CALLS);
  const idle: UserCode[] = [];
  let areMixed = false;
  let canStartMore = true;

  /** Undefined where the app cannot be loaded twice, as when it takes a port or locks a file. */
  async function processForOne(): Promise<UserCode | undefined> {
    if (!canStartMore) return undefined;
    try {
      return idle.pop() ?? (await open("alone"));
    } catch (error) {
      if (canStartMore)
        log(
          `The app's calls to models cannot be observed, because it does not start a second time: ${messageOf(error)}`,
        );
      canStartMore = false;
      return undefined;
    }
  }

  return async (input) => {
    const asked = performance.now();
    const mixed = areMixed && canStartMore ? undefined : await together(input);
    if (mixed && (!mixed.isMixed || !canStartMore)) return mixed;
    if (!areMixed) log(MIXED);
    areMixed = true;
    await limiter.acquire();
    try {
      const alone = await processForOne();
      if (!alone && mixed) return mixed;
      const waitedMs = performance.now() - asked;
      const result = await (alone ?? together)(input);
      if (alone) idle.push(alone);
      return { ...result, waitedMs: waitedMs + (result.waitedMs ?? 0) };
    } finally {
      limiter.release("answered");
    }
  };
}
