/** What reports say about an observed app's calls to models. */
import type { SentChanges } from "../changes/sent-changes.ts";
import { sum } from "../common/numbers.ts";
import { dollars, plural, whole } from "../common/words.ts";
import type { Comparison } from "../comparison/comparison.ts";
import type { Run } from "../evidence/run.ts";
import type { Sent } from "../evidence/sent.ts";
import { callText } from "../model/message.ts";
import { type ModelCall, type RequestPart, settingLines } from "../model/model-call.ts";
import type { ModelApi } from "../targets/observing/model-api.ts";
import { readBody } from "../targets/observing/read-response.ts";

/** The finding itself where no file explains it, and otherwise how far the edit reached. */
export function sentLine({ sent, promptDiffs, changes, changedFiles }: Comparison): string | undefined {
  if (!sent) return undefined;
  const isUnexplained =
    promptDiffs.length === 0 &&
    !changedFiles?.length &&
    !changes.some(({ kind }) => kind === "code" || kind === "model");
  const said = [editedPhrase(sent), dataPhrase(sent)].filter((phrase) => phrase !== undefined);
  const [lead, ...rest] = said;
  return [
    isUnexplained
      ? `**${lead}, though ${changedFiles ? "no file of the app changed" : "its code did not"}.** Look at what it reads from elsewhere: a prompt registry, a database, its environment or a library's new version.`
      : `${lead}.`,
    ...rest.map((phrase) => `${phrase}.`),
    sent.couldShowMore &&
      "Lines that stand in no file that git tracks are not shown. If they may be committed, set `keepPrompts: true`.",
  ]
    .filter(Boolean)
    .join(" ");
}

function editedPhrase({ edited, compared, subjects }: SentChanges): string | undefined {
  return edited > 0
    ? `The ${subjects.join(", ").replace(/, (?=\w+$)/, " and ")} that the app sends changed in ${whole(edited)} of ${plural(compared, "case")}`
    : undefined;
}

function dataPhrase({ withOtherData, compared }: SentChanges): string | undefined {
  return withOtherData > 0
    ? `In ${whole(withOtherData)} of ${plural(compared, "case")}, lines of the case's own request changed, such as retrieved passages`
    : undefined;
}

/** Where samples made no call to a model, though others of the same case did, in this run or in the baseline. */
export function cacheLine(runs: readonly Run[], baseline?: Sent): string | undefined {
  const logs = runs.flatMap(({ sent }) => sent ?? []);
  const silentWhere = (madeCalls: (id: string) => boolean): number =>
    sum(logs.flatMap(({ silent }) => [...silent].map(([id, times]) => (madeCalls(id) ? times : 0))));
  const isRepeat = (id: string): boolean => logs.some(({ cases }) => cases.has(id));
  const unlikeBaseline = silentWhere((id) => !isRepeat(id) && baseline?.cases.has(id) === true);
  const repeats = silentWhere(isRepeat);
  if (unlikeBaseline > 0)
    return `**A cache or a bypass is answering:** ${plural(unlikeBaseline + repeats, "sample")} made no call to a model that could be seen, where the baseline's did. They may not show what the model does today.`;
  return repeats > 0
    ? `**A cache seems to be answering:** ${plural(repeats, "repeated sample")} made no call to a model, and so ${repeats === 1 ? "is" : "are"} no new evidence. Switch the app's cache off for this suite.`
    : undefined;
}

/** One call in a line of plain text. Its model and stop reason are not our words. */
export function callFacts({
  model,
  settings,
  usage,
  finish,
  finishReason,
  error,
  latencyMs,
}: ModelCall): string {
  return [
    model ?? settings.model,
    usage?.outputTokens !== undefined &&
      `${usage.inputTokens ?? "?"} in, ${plural(usage.outputTokens, "token")} out`,
    usage?.costUsd !== undefined && dollars(usage.costUsd),
    latencyMs !== undefined && `${latencyMs} ms`,
    error ??
      (finish === "complete"
        ? undefined
        : finish
          ? `${finish} (${finishReason})`
          : (finishReason ?? "not read to its end")),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Its settings, and then each part that was kept under its role. */
export function requestText(call: ModelCall): string {
  const { repeatedParts } = call;
  // Definitions are long and seldom of interest, so they come last.
  const isDefinition = ({ role }: RequestPart): number => Number(role === "tools" || role === "format");
  const request = (call.request ?? []).toSorted((a, b) => isDefinition(a) - isDefinition(b));
  return [
    settingLines(call).join(", "),
    repeatedParts && `[as in the call before: ${plural(repeatedParts, "part")}]`,
    ...request.map(({ role, text }) => text !== undefined && `[${role}] ${text}`),
  ]
    .filter(Boolean)
    .join("\n");
}

/** Empty where the model's reply was not kept. */
export function responseText({ api, response }: ModelCall): string {
  const { output, toolCalls = [] } = readBody(api as ModelApi, response).reply ?? {};
  return [output, ...toolCalls.map(callText)].filter(Boolean).join("\n");
}
