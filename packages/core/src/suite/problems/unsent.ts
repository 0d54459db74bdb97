/** Everything in a case reaches the target, or `validate` says that it does not. */
import type { Attachment } from "../../common/attachment.ts";
import { asText, unique } from "../../common/values.ts";
import { quoteList } from "../../common/words.ts";
import { attachmentsIn } from "../../model/attachments.ts";
import { lookUp, placeholdersIn, type Variables, variablesBehind } from "../../model/template.ts";
import type { Case } from "../cases.ts";
import { openingOf, placeholdersOf } from "../prompts.ts";
import type { Suite } from "../suite.ts";

/** Why a case's history would not be the conversation that its writer meant. It ends the sentence "case X…". */
export function historyProblem(item: Case, suite: Suite): string | undefined {
  const { history, turns, vars } = item;
  const { target, prompt } = suite;
  if (history.length === 0 || target.readRecording) return undefined;
  if (target.ignoresHistory) {
    const isSentAsMessage =
      history.length === 1 &&
      history[0]!.role === "user" &&
      target.ownVariables?.includes("message") &&
      !("message" in vars) &&
      turns.length === 0 &&
      openingOf(prompt).user === undefined;
    return isSentAsMessage
      ? undefined
      : "has a history under `messages`, which the target's `body` would not send. Put {{messages}} in it. If the service keeps the conversation itself, write the user's messages as `turns`.";
  }
  const mayAskInVariable = !target.needsMessages && Object.keys(vars).length > 0;
  return endsWithAnswer(item, suite) && !mayAskInVariable
    ? 'has a history that ends with the assistant, so the target would be shown its answer. Remove that message, or take it as the expected answer with `columns: { expected: "messages[-1].content" }`.'
    : undefined;
}

function endsWithAnswer({ history, turns }: Case, { target, prompt }: Suite): boolean {
  return (
    history.at(-1)?.role === "assistant" &&
    turns.length === 0 &&
    openingOf(prompt).user === undefined &&
    !target.makesPrompt
  );
}

/** The images and PDFs that these placeholders stand for, whole or as a part. */
export function filesBehind(placeholders: readonly string[], vars: Variables): Attachment[] {
  return placeholders.flatMap((name) => attachmentsIn(lookUp(vars, name.replace(/\.base64$/, ""))));
}

/** What the cases hold and the target is not sent. It may be meant so, as with a column of notes. */
export function unsentNotes(suite: Suite): string[] {
  const { cases, target } = suite;
  if (target.readRecording) return [];
  const among = (matches: (item: Case) => unknown): string[] => cases.filter(matches).map(({ id }) => id);
  const inPrompt = placeholdersOf(suite.prompt);
  // A file in the prompt becomes a part of its message, which {{message}} does not carry.
  const sendingFiles = [...(target.variables ?? []), ...(target.ignoresHistory ? [] : inPrompt)];
  const hasUnsentFile = ({ vars }: Case): boolean =>
    !target.getsAllVariables &&
    attachmentsIn(vars).some((file) => !filesBehind(sendingFiles, vars).includes(file));
  const notes: [names: string[], text: (list: string) => string][] = [
    [
      unusedVariables(suite),
      (list) => `These variables do not reach the target, and no check names them: ${list}.`,
    ],
    [
      among(hasUnsentFile),
      (list) => `These cases have an image or a PDF that does not reach the target: ${list}.`,
    ],
    [
      unique(cases.flatMap(({ unsentKeys = [] }) => unsentKeys)),
      (list) => `These keys of the cases' \`messages\` do not reach the target: ${list}.`,
    ],
    [
      among((item) => endsWithAnswer(item, suite)),
      (list) =>
        `In these cases the history ends with the assistant, and the target is sent that message too: ${list}.`,
    ],
  ];
  return notes.flatMap(([names, text]) => (names.length > 0 ? text(quoteList(names)) : []));
}

function unusedVariables({ cases, target, prompt, judges }: Suite): string[] {
  if (target.getsAllVariables) return [];
  const used = new Set(
    variablesBehind([
      ...(target.ignoresPrompt ? [] : placeholdersOf(prompt)),
      ...(target.variables ?? []),
      ...(target.ownVariables ?? []),
      ...placeholdersIn(Object.values(judges).map((judge) => judge.prompt)),
      ...unique(cases.flatMap(({ checks }) => checks)).flatMap(({ needs }) => needs),
    ]),
  );
  return unique(
    cases.flatMap(({ vars }) =>
      Object.keys(vars).filter((name) => !used.has(name) && asText(vars[name]) !== ""),
    ),
  );
}
