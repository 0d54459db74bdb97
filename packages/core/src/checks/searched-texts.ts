/** The texts that a check searches in a list, an object or a transcript. The JSON around them is not searched. */
import { asText, isRecord } from "../common/values.ts";

export interface SearchedText {
  text: string;
  /** Whether it is an item of a list, or a part of one, and so may be an id. */
  isItem: boolean;
}

/** Of a message or a tool call, these say only who spoke and which call a result answers. */
const BOOKKEEPING = ["role", "id", "toolCallId", "parts", "native", "step"];

export function isTranscript(on = ""): boolean {
  return on.startsWith("transcript");
}

/** `on` is the path at which the subject was found. */
export function searchedTexts(subject: unknown, on = ""): SearchedText[] {
  const isOurs = /^(transcript|toolCalls)(\[[^\]]*\]|\.-?\d+)?$/.test(on);
  if (!isOurs) return textsIn(subject, false);
  const texts = [subject]
    .flat()
    .flatMap(spokenParts)
    .flatMap((part) => textsIn(part, true));
  return isTranscript(on) ? texts.map(({ text }) => ({ text, isItem: false })) : texts;
}

/** All of them as one text, in order. */
export function joinedText(subject: unknown, on?: string): string {
  return searchedTexts(subject, on)
    .map(({ text }) => text)
    .join("\n");
}

/** Whether a value or a pattern spells out a key with its colon, and so is meant for the JSON itself. */
export function namesJsonKey(text: string): boolean {
  return /"(\\s[*?+]| \??)?:/.test(text);
}

function spokenParts(entry: unknown): unknown[] {
  return Object.entries(entry as object).flatMap(([key, value]: [string, unknown]) =>
    key === "toolCalls" && Array.isArray(value)
      ? value.flatMap(spokenParts)
      : BOOKKEEPING.includes(key)
        ? []
        : [value],
  );
}

function textsIn(value: unknown, isItem: boolean): SearchedText[] {
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, true));
  if (!isRecord(value)) return value === undefined ? [] : [{ text: asText(value), isItem }];
  // Outside a list, keys may be the data, as in a map from ids to scores. The objects of a list all have the same keys.
  const keys = isItem ? [] : Object.keys(value).map((text) => ({ text, isItem: true }));
  return [...keys, ...Object.values(value).flatMap((item) => textsIn(item, isItem))];
}
