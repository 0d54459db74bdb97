import { Limiter } from "../limiter.ts";
import type { UserCode } from "../code/user-code.ts";
import type { TargetContext } from "../target.ts";
import type { Watching } from "./watch-samples.ts";

/** Each loads the whole app, and has a queue of its own, so there are few. */
const PROCESSES_FOR_MIXED_CALLS = 4;

/** Runs all samples in one process, until their calls to models cannot be told apart there. Then each runs alone. */
export async function observedModule(
  open: (watching: Watching) => Promise<UserCode>,
  { log }: TargetContext,
): Promise<UserCode> {
  const together = await open("together");
  const limiter = new Limiter(PROCESSES_FOR_MIXED_CALLS);
  const idle: UserCode[] = [];
  let areMixed = false;

  return async (input) => {
    const asked = performance.now();
    if (!areMixed) {
      const result = await together(input);
      if (!result.isMixed) return result;
      if (!areMixed)
        log(
          "The app queues its calls to models, so each sample now runs alone in a process, to tell whose call is whose.",
        );
      areMixed = true;
    }
    await limiter.acquire();
    try {
      const alone = idle.pop() ?? (await open("alone"));
      const waitedMs = performance.now() - asked;
      const result = await alone(input);
      idle.push(alone);
      return { ...result, waitedMs: waitedMs + (result.waitedMs ?? 0) };
    } finally {
      limiter.release("answered");
    }
  };
}
