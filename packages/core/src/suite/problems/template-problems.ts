/** Templates that would be sent as they stand, although their writer meant them to be filled in. */
import { isRecord, unique } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import { asJson } from "../../model/json-text.ts";
import { fill, foreignTagIn, lookUp, placeholdersIn, singleBracesIn } from "../../model/template.ts";
import type { Suite } from "../suite.ts";

export function* templateProblems(suite: Suite): Generator<[path: string[], text: string]> {
  const { prompt, target, cases } = suite;
  const variables = unique(cases.flatMap(({ vars }) => Object.keys(vars)));
  const sent = [
    ...Object.entries({ system: prompt.system, messages: prompt.messages, user: prompt.user }).map(
      ([role, text]) => [["prompt", role], text] as const,
    ),
    [["target"], target.templates?.join("\n")] as const,
  ];
  const judged = [
    ...unique(cases.flatMap(({ rubrics }) => rubrics)).map(({ text }) => [["checks"], text] as const),
    ...Object.values(suite.judges).map((judge) => [["judges", judge.name, "prompt"], judge.prompt] as const),
  ];
  for (const [path, text = ""] of [...sent, ...judged]) {
    const tag = foreignTagIn(text, variables);
    if (tag)
      yield [
        [...path],
        `${quote(tag)} belongs to another template language. Only {{name}} is filled in: put the varying text in a variable, or a backslash before the tag to send it as it is.`,
      ];
  }

  const areAllAlike =
    placeholdersIn(sent.map(([, text]) => text)).length === 0 &&
    cases.every(({ history, turns }) => history.length + turns.length === 0);
  for (const [path, text = ""] of areAllAlike ? sent : []) {
    const braces = singleBracesIn(text, variables);
    if (braces)
      yield [
        [...path],
        `${quote(braces)} is not filled in, so every case would get the same request. Write it with two braces, as in {{name}}.`,
      ];
  }

  const [name] = placeholdersIn(prompt.user);
  const isAlone = name !== undefined && fill(prompt.user ?? "", { [name]: "" }).trim() === "";
  if (isAlone && cases.some(({ vars }) => isConversation(asJson(lookUp(vars, name))))) {
    yield [
      ["prompt", "user"],
      `${quote(name)} holds a conversation, which would be sent as one text. Remove this prompt, and write \`cases: { file: …, columns: { messages: ${name} } }\`.`,
    ];
  }
}

function isConversation(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((item) => isRecord(item) && "role" in item && "content" in item)
  );
}
