/** Finds what differs in a text: its fields where both are JSON, and else its words. */
import { diffArrays } from "diff";

export interface Piece {
  text: string;
  differs: boolean;
}

/** Chinese and Japanese have no spaces, so there each character stands alone. */
const WORD = /[\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}\p{N}])+|\s+|[^]/gu;
const STRING_OR_KEY = /"[^"\\]*(?:\\.[^"\\]*)*"\s*:?/g;
/** Texts that are further apart than this many words have too little in common to mark. */
const MOST_EDITS = 1500;

export function piecesOf(text: string, other: string | undefined): Piece[] {
  if (other === undefined) return [{ text, differs: false }];
  const [json, otherJson] = [structureIn(text), structureIn(other)];
  return json && otherJson ? fieldPieces(json, otherJson, "") : wordPieces(text, other);
}

function wordPieces(text: string, other: string): Piece[] {
  const changes = diffArrays(other.match(WORD) ?? [], text.match(WORD) ?? [], { maxEditLength: MOST_EDITS });
  if (!changes) return [{ text, differs: false }];
  return changes
    .filter(({ removed }) => !removed)
    .map(({ value, added }) => ({ text: value.join(""), differs: added }));
}

type Structure = Record<string, unknown>;

function isStructure(value: unknown): value is Structure {
  return typeof value === "object" && value !== null && !JSON.isRawJSON(value);
}

/** Numbers keep all their digits. A browser that cannot give their source throws here, and compares words. */
function structureIn(text: string): Structure | undefined {
  try {
    let keys = 0;
    const value: unknown = JSON.parse(text, (_, item: unknown, { source }) => {
      if (isStructure(item) && !Array.isArray(item)) keys += Object.keys(item).length;
      return typeof item === "number" ? JSON.rawJSON(source!) : item;
    });
    // Parsing drops the first value of a repeated key, and the page must show all of a reply.
    const writtenKeys = text.match(STRING_OR_KEY)?.filter((token) => token.endsWith(":")) ?? [];
    return isStructure(value) && keys === writtenKeys.length ? value : undefined;
  } catch {
    return undefined;
  }
}

/** One field to a line, in the reply's own order. Order and spacing are no difference. */
function fieldPieces(value: Structure, other: Structure, indent: string): Piece[] {
  const isList = Array.isArray(value);
  const [opening, closing] = isList ? "[]" : "{}";
  const plain = (text: string): Piece => ({ text, differs: false });
  const inner = `${indent}  `;
  const fields = Object.entries(value).flatMap(([key, own], index): Piece[] => {
    const theirs = Object.hasOwn(other, key) ? other[key] : undefined;
    const name = isList ? "" : `${JSON.stringify(key)}: `;
    const start = plain(`${index > 0 ? "," : ""}\n${inner}`);
    if (isStructure(own) && isStructure(theirs) && Array.isArray(own) === Array.isArray(theirs))
      return [start, plain(name), ...fieldPieces(own, theirs, inner)];
    const text = name + JSON.stringify(own, null, 2).replaceAll("\n", `\n${inner}`);
    return [start, { text, differs: JSON.stringify(own) !== JSON.stringify(theirs) }];
  });
  return [plain(opening!), ...fields, plain(fields.length > 0 ? `\n${indent}${closing}` : closing!)];
}
