/** Finds what differs in a text: its fields where both are JSON, and else its words. */
import { diffArrays } from "diff";
import { isLosslessNumber, parse, stringify } from "lossless-json";

export interface Piece {
  text: string;
  differs: boolean;
}

/** Chinese and Japanese have no spaces, so there each character stands alone. */
const WORD = /[\u3040-\u9fff]|(?:(?![\u3040-\u9fff])[\p{L}\p{M}\p{N}])+|\s+|[^]/gu;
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
  return typeof value === "object" && value !== null && !isLosslessNumber(value);
}

/** Numbers keep all their digits. */
function structureIn(text: string): Structure | undefined {
  try {
    const value = parse(text);
    return isStructure(value) && !text.includes("__proto__") ? value : undefined;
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
    const text = name + stringify(own, undefined, 2)!.replaceAll("\n", `\n${inner}`);
    return [start, { text, differs: stringify(own) !== stringify(theirs) }];
  });
  return [plain(opening!), ...fields, plain(fields.length > 0 ? `\n${indent}${closing}` : closing!)];
}
