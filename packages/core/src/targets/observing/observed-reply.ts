/** Fills an app's reply from the calls to models that it made. What the app returned itself wins. */
import { isRecord } from "../../common/values.ts";
import type { ToolCall } from "../../model/message.ts";
import { withoutReasoning } from "../../model/reasoning.ts";
import type { Reply } from "../../model/reply.ts";
import type { CodeResult } from "../code/user-code.ts";
import { type ObservedCall, readCalls } from "./read-calls.ts";

type Ending = Pick<Reply, "finish" | "finishReason" | "error" | "isBusy">;

/** A shorter text counts as the source of a reply only if it is most of that reply. A guard's "safe" is not. */
const TELLING_LENGTH = 40;

/** Usage is added up later, where prices are known. */
export function withObservations(
  reply: Reply,
  result: CodeResult,
  vars: Readonly<Record<string, unknown>>,
): Reply {
  if (!result.captured) return reply;
  const calls = result.captured.length > 0 ? readCalls(result.captured, vars) : [];
  if (calls.length === 0) return { ...reply, modelCalls: [] };

  const source = sourceOf(reply, calls);
  const served = (source ?? calls.findLast(({ stored }) => stored.model))?.stored.model;
  const ending =
    outageIn(calls) ?? (reply.finishReason ? undefined : endingOf(reply, source, calls, "error" in result));
  const listsCalls =
    reply.toolCalls || ("value" in result && isRecord(result.value) && result.value.toolCalls);
  const tools = listsCalls ? undefined : answeredToolCalls(calls);
  const { finish, finishReason, error, isBusy, toolCalls, toolSteps } = reply;
  return {
    ...reply,
    ...ending,
    ...tools,
    model: reply.model ?? served,
    modelCalls: calls.map(({ stored }) => stored),
    asReturned: (ending ?? tools) && { finish, finishReason, error, isBusy, toolCalls, toolSteps },
  };
}

/** A call that failed, where none has succeeded since it began. */
function outageIn(calls: readonly ObservedCall[]): Ending | undefined {
  const hasFailed = ({ reply }: ObservedCall): boolean => reply?.finish === "transport";
  const isAnswered = (call: ObservedCall): boolean => !hasFailed(call) && call.stored.status !== undefined;
  const { reply, startMs = 0 } = calls.findLast(hasFailed) ?? {};
  if (!reply || calls.some((call) => isAnswered(call) && call.endMs > startMs)) return undefined;
  const error = `the app's call to the model failed: ${reply.error}`;
  return { finish: "transport", finishReason: undefined, error, isBusy: reply.isBusy };
}

/** How the reply ended, where the call behind it was cut off or blocked. */
function endingOf(
  reply: Reply,
  source: ObservedCall | undefined,
  calls: readonly ObservedCall[],
  hasThrown: boolean,
): Ending | undefined {
  if (reply.finish !== "complete" && !hasThrown) return undefined;
  // An app that parses a cut-off reply throws, or has nothing to return.
  const decisive = hasThrown || reply.output.trim() === "" ? calls.at(-1) : source;
  const { finish, finishReason, error, usage } = decisive?.reply ?? {};
  if (!finish || finish === "complete" || finish === "transport") return undefined;
  // A cap of one token is how an app asks for a label.
  if (finish === "truncated" && usage?.outputTokens === 1) return undefined;
  return { finish, finishReason, error, isBusy: undefined };
}

/** The call whose text became the reply. Where several went into it, as when a cut-off text is continued, it is the last. */
function sourceOf({ output }: Reply, calls: readonly ObservedCall[]): ObservedCall | undefined {
  const whole = comparable(output);
  const found = calls.flatMap((call) => {
    const text = comparable(
      withoutReasoning({ finish: "complete", output: call.reply?.output ?? "" }).output,
    );
    const [shorter, longer] = text.length < whole.length ? [text, whole] : [whole, text];
    const isTelling = shorter.length >= Math.min(TELLING_LENGTH, longer.length / 2);
    return shorter !== "" && longer.includes(shorter) ? { call, text, isTelling } : [];
  });
  const main = found.findLast(({ isTelling }) => isTelling);
  if (!main) return undefined;
  const later = found.slice(found.indexOf(main) + 1).findLast(({ text }) => whole.includes(main.text + text));
  // A guard may say the very word that the answer was.
  const same = found.find(({ call, text }) => text === main.text && call.reply?.finish === "complete");
  return (later ?? same ?? main).call;
}

/** Only letters and digits, so that a text is found again after the app has trimmed, marked up or quoted it. */
function comparable(text: string): string {
  return text.replace(/\\[nrt]|[^\p{L}\p{N}]+?/gu, "").toLowerCase();
}

/** The wire shows what a model asked for. Only a result in a later request shows that the app ran it. */
function answeredToolCalls(
  calls: readonly ObservedCall[],
): Pick<Reply, "toolCalls" | "toolSteps"> | undefined {
  const toolCalls: ToolCall[] = [];
  const toolSteps: number[] = [];
  for (const [index, call] of calls.entries()) {
    const step = (toolSteps.at(-1) ?? 0) + 1;
    for (const [at, { id, name, arguments: given }] of call.toolCalls.entries()) {
      // Gemini's calls may have no id, and some servers use one id for all, so results are counted.
      const isAlike = (other: { id?: unknown; name?: unknown }): boolean =>
        id && other.id ? other.id === id : other.name === name;
      const before = call.results.filter(isAlike).length + call.toolCalls.slice(0, at).filter(isAlike).length;
      const isNew = ({ results }: ObservedCall): boolean => results.filter(isAlike).length > before;
      // A request that is sent again, with the same results, replaces this call's reply.
      const later = calls.slice(index + 1);
      const retry = later.findIndex(
        (next) => next.stored.hash === call.stored.hash && next.toolCalls.some(isAlike),
      );
      if (typeof given === "string" || !later.slice(0, retry < 0 ? undefined : retry).some(isNew)) continue;
      toolCalls.push({ name, arguments: given });
      toolSteps.push(step);
    }
  }
  return toolCalls.length > 0 ? { toolCalls, toolSteps } : undefined;
}
