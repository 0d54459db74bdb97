/** A check that forbids a call can fail only if the call can be made, so a misspelt name would pass for ever. */
import { referenceOf } from "../../checks/check.ts";
import { isRecord, unique, valueAt } from "../../common/values.ts";
import { quote, quoteList, suggest } from "../../common/words.ts";
import { asJson } from "../../model/json-text.ts";
import type { Tool, ToolCall } from "../../model/message.ts";
import type { Case } from "../cases.ts";
import type { Suite } from "../suite.ts";

export function* forbiddenCallProblems(suite: Suite): Generator<string> {
  const tools = offeredTools(suite);
  if (!tools) return;
  const told = new Set<string>();
  for (const item of suite.cases) {
    for (const { id, call } of forbiddenCalls(item)) {
      const problem = undeclared(call, tools);
      if (!problem || told.has(problem)) continue;
      told.add(problem);
      yield `${item.place}: case ${quote(item.id)} has a check, ${quote(id)}, that could never fail: ${problem}`;
    }
  }
}

/** An app need not declare its tools, so there a name that nothing else in the suite uses is only pointed out. */
export function unknownToolsNote(suite: Suite): string | undefined {
  if (offeredTools(suite)) return undefined;
  const answered = new Set(
    [suite, ...suite.cases].flatMap(({ toolResults = {} }) => Object.keys(toolResults)),
  );
  const forbidden = unique(suite.cases.flatMap(forbiddenCalls).map(({ call }) => call.name));
  const wanted = new Set(
    suite.cases.flatMap((item) =>
      item.checks.flatMap((check) =>
        check.forbids?.(referenceOf(check, item)).length === 0
          ? valueAt(referenceOf(check, item), "name")
          : [],
      ),
    ),
  );
  const unknown = forbidden.filter((name) => !answered.has(name) && !wanted.has(name));
  return unknown.length === 0
    ? undefined
    : `Checks forbid or limit calls of ${quoteList(unknown)}, which the suite does not declare. They can fail only if the target reports its \`toolCalls\` under exactly such a name.`;
}

/** Undefined where the target may have tools that the suite does not know. */
function offeredTools({ tools, target }: Suite): Tool[] | undefined {
  if (valueAt(target.params, "extra.tools") ?? valueAt(target.params, "extra.toolConfig")) return undefined;
  return tools ?? (target.needsMessages ? [] : undefined);
}

function forbiddenCalls(item: Case): { id: string; call: ToolCall }[] {
  return item.checks.flatMap((check) =>
    (check.forbids?.(referenceOf(check, item)) ?? []).map((call) => ({ id: check.id, call })),
  );
}

function undeclared({ name, arguments: given }: ToolCall, tools: readonly Tool[]): string | undefined {
  if (tools.length === 0)
    return `it is about the tool ${quote(name)}, and the model is given no tools. Declare them under \`prompt.tools\`.`;
  const tool = tools.find((one) => one.name === name);
  if (!tool)
    return `\`prompt.tools\` declares no tool ${quote(name)}. ${suggest(
      name,
      tools.map((one) => one.name),
    )}`;
  const { properties, additionalProperties, patternProperties, anyOf, oneOf, allOf } = tool.parameters;
  const wanted = asJson(given);
  const mayTakeOthers = additionalProperties || patternProperties || anyOf || oneOf || allOf;
  if (mayTakeOthers || !isRecord(properties) || !isRecord(wanted)) return undefined;
  const known = Object.keys(properties);
  const unknown = known.length > 0 && Object.keys(wanted).find((key) => !known.includes(key));
  return unknown
    ? `the tool ${quote(name)} has no argument ${quote(unknown)}. ${suggest(unknown, known)}`
    : undefined;
}
