/** A module answers many calls from one process, where it may remember its replies. This lets sampling start it afresh. */
import { stoppable } from "../common/stoppable.ts";
import type { Tool } from "../model/message.ts";
import type { TargetDefinition } from "../targets/definition.ts";
import { openTarget } from "../targets/open.ts";
import type { Target, TargetContext } from "../targets/target.ts";

export function keepsProcess({ identity }: TargetDefinition): boolean {
  return identity.module !== undefined;
}

export async function openRestartable(
  definition: TargetDefinition,
  context: TargetContext,
  tools?: Tool[],
): Promise<Target> {
  if (!keepsProcess(definition)) return openTarget(definition, context, tools);
  const start = (): { target: Promise<Target>; stop: () => void; answered: Set<string> } => {
    const { signal, abort } = stoppable(context.signal);
    return {
      target: openTarget(definition, { ...context, signal }, tools),
      stop: abort,
      answered: new Set(),
    };
  };
  let running: ReturnType<typeof start> | undefined = start();
  return {
    ...(await running.target),
    async call(request) {
      running ??= start();
      running.answered.add(request.id);
      return (await running.target).call(request);
    },
    forget(ids) {
      if (!ids.some((id) => running?.answered.has(id))) return;
      running?.stop();
      running = undefined;
    },
  };
}
