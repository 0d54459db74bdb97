import { unique } from "../common/values.ts";
import type { Message } from "./message.ts";
import type { Reply } from "./reply.ts";
import type { Variables } from "./template.ts";
import { plainText } from "./text.ts";

/** What a case says, apart from how it is checked. */
export interface CaseData {
  id: string;
  family?: string;
  expected?: unknown;
  vars: Variables;
  /** The variables whose text may stand for a number or a boolean, as in a spreadsheet. */
  untyped?: readonly string[];
  history: Message[];
  turns: string[];
}

/** What checks and judges may ask for. Unlike the target, they see `expected`. */
export function caseVariables(item: Pick<CaseData, "id" | "vars" | "expected">): Record<string, unknown> {
  return { id: item.id, ...item.vars, expected: item.expected };
}

/** A reply, with the conversation that led to it. */
export interface Exchange<Item extends CaseData = CaseData> {
  item: Item;
  messages: Message[];
  reply: Reply;
  /** The metadata of each earlier reply, or null for one that had none. Unset where none had any. */
  earlierMetadata?: unknown[];
  /** The baseline's reply that a `preference` check compares it with, and its place among the case's. */
  opponent?: { reply: Reply; answer: unknown; index: number };
}

export function earlierMetadataOf(earlier: readonly Reply[] | undefined): Exchange["earlierMetadata"] {
  return earlier?.some(({ metadata }) => metadata !== undefined)
    ? earlier.map(({ metadata }) => metadata ?? null)
    : undefined;
}

export function transcriptOf({ messages, reply }: Exchange): Message[] {
  return [...messages, { role: "assistant", content: reply.output }];
}

/** Families that differ only in letter case or spacing are one. */
export function familyKey(family: string): string {
  return plainText(family, true).replace(/\s+/g, "");
}

/** A family's name as its cases spell it. */
export function familyAmong(cases: readonly CaseData[], name: string): string {
  const families = unique(cases.flatMap(({ family }) => family ?? []));
  return families.find((family) => familyKey(family) === familyKey(name)) ?? name;
}
