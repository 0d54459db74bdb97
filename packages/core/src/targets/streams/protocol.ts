import { callsOfAll, type Reply } from "../../model/reply.ts";
import type { Adapter } from "../providers/adapter.ts";
import { readApiReply } from "../providers/read.ts";
import { totalUsage } from "../usage.ts";
import type { StreamEvent } from "./events.ts";

/** All that differs between the protocols that say when they are done. Framing and the usual errors are shared. */
export interface Protocol {
  /** Whether only a stream of this protocol has such an event. */
  recognises(event: StreamEvent): boolean;
  /** The paths that point at what it reads by itself. A suite that sets one of them changes nothing. */
  ownPaths: RegExp;
  /** Undefined where the events stop short of the stream's end. */
  read(events: readonly StreamEvent[]): Reply | undefined;
  /** For a provider's protocol: the events of one call as the body that it would have sent all at once. */
  bodyOf?: (events: readonly StreamEvent[]) => unknown;
}

/**
 * Reads a provider's stream as the body that it would have sent all at once. An agent may pass on the streams of
 * several calls in a row, and each of them is then a step.
 */
export function readModelCalls(adapter: Adapter, bodies: readonly unknown[]): Reply | undefined {
  return joinedSteps(
    bodies.map((body) => {
      const found = readApiReply(adapter, body);
      if (!found) return undefined;
      const { message: _message, stopsRun: _stopsRun, ...reply } = found;
      return reply;
    }),
  );
}

/** Undefined where any step is. */
export function joinedSteps(steps: readonly (Reply | undefined)[]): Reply | undefined {
  const whole = steps.filter((step) => step !== undefined);
  if (whole.length < steps.length) return undefined;
  if (whole.length < 2) return whole[0];
  return {
    ...(whole.find(({ finish }) => finish === "transport") ?? whole.at(-1)!),
    ...callsOfAll(whole),
    output: whole.map(({ output }) => output).join(""),
    usage: totalUsage(whole.map(({ usage }) => usage)),
  };
}

/** The events of each call to a model. After an event that ends a call, the next call is there once an event starts it. */
export function splitAfter(
  events: readonly StreamEvent[],
  endsCall: (event: StreamEvent) => boolean,
  startsCall: (event: StreamEvent) => boolean,
): StreamEvent[][] {
  const calls: StreamEvent[][] = [[]];
  let hasEnded = false;
  for (const event of events) {
    if (hasEnded && startsCall(event)) {
      calls.push([]);
      hasEnded = false;
    }
    calls.at(-1)!.push(event);
    hasEnded ||= endsCall(event);
  }
  return calls;
}
