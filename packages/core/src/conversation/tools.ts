/** Answers a model's tool calls from `toolResults`. */
import { count } from "../common/numbers.ts";
import { plainValue, unique } from "../common/values.ts";
import { plural } from "../common/words.ts";
import type { ToolCall } from "../model/message.ts";
import { failure, type Reply } from "../model/reply.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import { moduleIn, toolModulesIn } from "../suite/tool-results.ts";
import { unreadableIn } from "../targets/app/values.ts";
import { openSharedCode } from "../targets/code/open-code.ts";
import type { TargetContext } from "../targets/target.ts";
import type { Session } from "../session/session.ts";

const DEFAULT_MAX_STEPS = 20;

export function hasToolLoop(item: Case, suite: Suite): boolean {
  return (item.toolResults ?? suite.toolResults) !== undefined;
}

/** Throws now for a module that does not load. */
export async function openTools(suite: Suite, context: TargetContext): Promise<void> {
  const modules = [suite, ...suite.cases].flatMap(({ toolResults }) =>
    toolResults ? toolModulesIn(toolResults) : [],
  );
  for (const module of unique(modules)) await openSharedCode({ module }, context);
}

/** The reply with each call's result, or else as the failure that ends the conversation. */
export async function withResults(
  { suite, context }: Session,
  item: Case,
  reply: Reply,
  earlier: readonly Reply[],
  step: number,
): Promise<Reply> {
  const modelsFault = (error: string): Reply => ({ ...reply, finish: "malformed", error });
  const { maxSteps = DEFAULT_MAX_STEPS, tools } = suite;
  if (step >= maxSteps)
    return modelsFault(
      `it never finished: it was still calling tools after ${plural(maxSteps, "step")} (maxSteps)`,
    );

  const made = earlier.flatMap(({ toolCalls = [] }) => toolCalls);
  const toolCalls: ToolCall[] = [];
  for (const call of reply.toolCalls!) {
    const { name, arguments: given } = call;
    if (typeof given === "string") return modelsFault("a tool call's arguments are not JSON");
    const owner = [item.toolResults, suite.toolResults].find(
      (results) => results && (moduleIn(results) || Object.hasOwn(results, name)),
    );
    const isOffered = tools?.some((tool) => tool.name === name);
    if (!(isOffered ?? owner)) return modelsFault(`it called the unknown tool ${name}`);
    if (!owner) return modelsFault(`it called the tool ${name}, which has no entry in toolResults`);

    const module = moduleIn(owner) ?? moduleIn(owner[name]);
    const before = [...made, ...toolCalls];
    const answer = module
      ? await (
          await openSharedCode({ module }, context)
        )({ id: item.id, vars: plainValue(item.vars), name, arguments: given, calls: before })
      : {
          value: nthResult(
            owner[name],
            count(before, (other) => other.name === name),
          ),
        };
    if ("error" in answer)
      return { ...reply, ...failure(`the tool ${name} failed: ${answer.error}`), output: reply.output };
    if (answer.value === undefined) return modelsFault(`it called the unknown tool ${name}`);
    const lost = unreadableIn(answer.value, "result");
    if (lost) return { ...reply, ...failure(`the tool ${name} failed: its ${lost}`), output: reply.output };
    toolCalls.push({ ...call, result: answer.value });
  }
  return { ...reply, toolCalls };
}

/** A list gives one result for each call in turn, and its last one from then on. */
function nthResult(results: unknown, nth: number): unknown {
  return Array.isArray(results) && results.length > 0 ? results[Math.min(nth, results.length - 1)] : results;
}
