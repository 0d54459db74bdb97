/** The tool calls that an app reports, in the spelling of any provider or framework. */
import { isRecord, isStructured } from "../../common/values.ts";
import { toolCallsOf } from "../../model/message.ts";
import type { Reply } from "../../model/reply.ts";

// These match a key in lower case and without underscores.
const LIST_OF_CALLS = /^((tool|function)calls?|tooluses?|toolinvocations|toolscalled)$/;
const WRAPPER = /^(function|functioncall|tooluse|toolcall|toolinvocation)$/;
const NAME = /^((tool|function)?name|tool|function)$/;
const ARGUMENTS = /^(tool|function|input)?(arguments|args|inputs?|parameters|params|kwargs)$/;
/** Keys that are known to hold something other than arguments. */
const ABOUT_CALL =
  /^((tool|toolcall|tooluse|call)?id|type|index|step|status|state|ok|success|(is)?error|(tool)?(result|output)|response|observation|description|(duration|latency|elapsed).*|time(stamp)?|ms|(thought)?signature|provider(executed|metadata|options))$/;

/** The calls in one of these lists, or else what keeps them from being read. */
export function readToolCalls(
  listed: unknown,
  field: string,
): Pick<Reply, "toolCalls" | "toolSteps"> | { problem: string } {
  const calls = [];
  for (const [index, given] of [listed ?? []].flat().entries()) {
    const place = `${field}.${index}`;
    if (!isRecord(given)) return { problem: `${place} must be { name, arguments }` };
    const call = [given[keyIn(given, WRAPPER) ?? ""]].find(isRecord) ?? given;
    const name = call[keyIn(call, NAME) ?? ""];
    if (typeof name !== "string") return { problem: `${place} has no \`name\`` };
    const spellings = Object.keys(call).filter((key) => ARGUMENTS.test(plain(key)));
    const stranger = Object.keys(call).find((key) => !NAME.test(plain(key)) && !ABOUT_CALL.test(plain(key)));
    if (spellings.length === 0 && stranger)
      return { problem: `${place} has \`${stranger}\` and no \`arguments\`. Put the call's arguments there` };
    const step = given.step ?? undefined;
    if (step !== undefined && typeof step !== "number") return { problem: `${place}.step must be a number` };
    calls.push({ name, arguments: call.arguments ?? call[keyIn(call, ARGUMENTS) ?? ""], step });
  }
  const steps = calls.flatMap(({ step }) => step ?? []);
  if (steps.length > 0 && steps.length < calls.length)
    return { problem: `only some of ${field} have a \`step\`. Give each call one` };
  return { toolCalls: toolCallsOf(calls), toolSteps: steps.length > 1 ? steps : undefined };
}

/** The field of a reply that lists its tool calls. */
export function toolCallsFieldOf(reply: Record<string, unknown>): string | undefined {
  return ["toolCalls", ...Object.keys(reply)].find(
    (key) => LIST_OF_CALLS.test(plain(key)) && [reply[key] ?? []].flat().length > 0,
  );
}

/** Another field that holds what looks like tool calls. A check that forbids a call would pass if it were ignored. */
export function strayCallsFieldOf(reply: Record<string, unknown>): string | undefined {
  const isCall = (item: unknown): boolean =>
    isRecord(item) &&
    keyIn(item, NAME) !== undefined &&
    // A tool's definition has `parameters` too.
    keyIn(item, /^(tool)?(arguments|args|input)$/) !== undefined;
  return Object.keys(reply).find(
    (key) => /tool|call|action/i.test(key) && isStructured(reply[key]) && [reply[key]].flat().some(isCall),
  );
}

function keyIn(record: Record<string, unknown>, pattern: RegExp): string | undefined {
  return Object.keys(record).find((key) => pattern.test(plain(key)) && (record[key] ?? null) !== null);
}

function plain(key: string): string {
  return key.replaceAll("_", "").toLowerCase();
}

/** Whether the calls are spelled in one of the few ways that version 0.2 read in full. */
export function isPlainCallList(reply: Record<string, unknown>, field: string): boolean {
  const isNewKey = (key: string): boolean =>
    key === "step" || (ARGUMENTS.test(plain(key)) && !/^(arguments|args|input|parameters)$/.test(key));
  return (
    /^(toolCalls|tool_calls)$/.test(field) &&
    ![reply[field]].flat().some((call) => Object.keys(call as object).some(isNewKey))
  );
}
