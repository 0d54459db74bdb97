/** A chain is what one stored sample was told by models, in order. Playing it back shows whether today's feature does the same with it. */
import { sum } from "../common/numbers.ts";
import { hashOf } from "../common/values.ts";
import { converse } from "../conversation/conversation.ts";
import { hasToolLoop } from "../conversation/tools.ts";
import { modelCallsOf, repliesOf, type Sample } from "../evidence/records.ts";
import { failure, type Reply } from "../model/reply.ts";
import type { Session } from "../session/session.ts";
import type { Case } from "../suite/cases.ts";
import { isPlayable } from "../targets/playback/recorded-calls.ts";
import type { Playback, Target } from "../targets/target.ts";

export interface Played extends Omit<Playback["seen"], "hasDeparted"> {
  /** `other-result` means that the same requests and the same model replies led to another result. */
  finding: "same" | "other-request" | "other-result";
  /** Today's replies. */
  replies: Reply[];
}

/** Whether enough of a sample was stored to play it back. */
export function canPlay(sample: Sample): boolean {
  const isWhole = ({ requestHash, modelCalls = [], toolCalls, finish }: Reply): boolean =>
    requestHash === undefined
      ? modelCalls.length > 0 && modelCalls.every(isPlayable)
      : // Where a tool loop broke off, the stored ending is not the provider's.
        !toolCalls || finish === "complete";
  return !sample.blanked && repliesOf(sample).every(isWhole);
}

/** The same for samples of which one playback says all. */
export function chainKey(sample: Sample): string {
  const responses = modelCallsOf(sample).map(({ status, response }) => [status, response]);
  return hashOf([
    sample.case,
    repliesOf(sample).map((reply) => [requestsOf(reply), resultOf(reply)]),
    responses,
  ]);
}

/** How long it took as a whole, and each kind of call in it. An app may set a timeout on any of them. */
export function durationsOf(sample: Sample): [string, number][] {
  const turns = repliesOf(sample).map(({ latencyMs = 0 }) => latencyMs);
  return [
    ["sample", sum(turns)],
    ["turn", Math.max(...turns)],
    ...modelCallsOf(sample).map(({ settings, latencyMs = 0 }, at): [string, number] => [
      `${Math.min(at, 3)} ${settings.model}`,
      latencyMs,
    ]),
  ];
}

/** `target` must have been opened for playback. */
export async function play(
  session: Session,
  target: Target,
  item: Case,
  sample: Sample,
  withDelays = false,
): Promise<Played> {
  const recorded = repliesOf(sample);
  const seen: Playback["seen"] = { urls: [], sent: [], hasDeparted: false };
  let step = 0;
  const { reply, earlier = [] } = await converse(session, item, {
    concurrency: target.concurrency,
    async call(request) {
      const next = recorded[step++];
      if (!next || seen.hasDeparted) return failure("nothing more was recorded");
      return target.call({ ...request, playback: { recorded: next, withDelays, seen } });
    },
  });
  const replies = [...earlier, reply];
  const answersTools = hasToolLoop(item, session.suite);
  const findings = Array.from({ length: Math.max(replies.length, recorded.length) }, (_, at) =>
    findingOn(recorded[at], replies[at], answersTools),
  );
  const finding = seen.hasDeparted ? "other-request" : (findings.find((one) => one !== "same") ?? "same");
  return { ...seen, finding, replies };
}

function findingOn(
  then: Reply | undefined,
  now: Reply | undefined,
  answersTools: boolean,
): Played["finding"] {
  if (!then || !now) return "other-request";
  const isSameResult = resultOf(then) === resultOf(now);
  if (requestsOf(then) !== requestsOf(now))
    return hasBrokenOff(then, now) && !isSameResult ? "other-result" : "other-request";
  if (isSameResult) return "same";
  // Where stillgood answers the tool calls, another result is a part of the next request.
  const isOnlyTools =
    answersTools && resultOf(withoutToolResults(then)) === resultOf(withoutToolResults(now));
  return isOnlyTools ? "other-request" : "other-result";
}

/** Whether an app made only some of its recorded calls, or went down with its process. A model's reply may have caused that. */
function hasBrokenOff({ modelCalls: recorded }: Reply, { modelCalls: made }: Reply): boolean {
  return recorded !== undefined && (!made || (made.length > 0 && made.length < recorded.length));
}

/** Sorted, since calls that run side by side start in any order. */
function requestsOf({ requestHash, modelCalls = [] }: Reply): string {
  return (
    requestHash ??
    modelCalls
      .map(({ hash, headersHash }) => `${hash} ${headersHash}`)
      .sort()
      .join()
  );
}

/** All that a check or a gate can see of a reply, apart from its latency. An error's wording may hold a path or an id. */
function resultOf({ finish, output, toolCalls, toolSteps, metadata, usage }: Reply): string {
  return JSON.stringify([
    finish,
    output,
    toolCalls?.map(({ name, arguments: given, result }) => [name, given, result]),
    toolSteps,
    metadata,
    usage?.inputTokens,
    usage?.outputTokens,
  ]);
}

function withoutToolResults(reply: Reply): Reply {
  return { ...reply, toolCalls: reply.toolCalls?.map((call) => ({ ...call, result: undefined })) };
}
