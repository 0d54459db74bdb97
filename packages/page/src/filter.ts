/** Which cases a view lists. */
import type { PageCase, PageData, PageSide, TextId } from "@stillgood/core/report/page/data";
import type { View } from "./address.ts";

/** Letters that Unicode does not write as a base and an accent. */
const STROKED: Record<string, string> = { ø: "o", ł: "l", đ: "d", ς: "σ", "’": "'" };

/** Without case or accents. */
export function searchable(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toUpperCase()
    .toLowerCase()
    .replace(/[øłđς’]/g, (letter) => STROKED[letter]!);
}

/** All but the side that the others were held against. */
export function newSides({ sides }: PageCase): PageSide[] {
  return sides.length > 1 ? sides.slice(1) : sides;
}

export function isShown(item: PageCase, show: string): boolean {
  if (show === "worse") return Boolean(item.isWorse);
  if (show === "better") return Boolean(item.isBetter);
  if (show === "failing") return Boolean(item.isFailing);
  return newSides(item).some(({ verdicts }) => show in verdicts);
}

export function caseFilter({ cases, groups, texts }: PageData): (view: View) => PageCase[] {
  const byId = new Map(cases.map((item) => [item.id, item]));
  const plainTexts: string[] = [];
  const plain = (id: TextId): string => (plainTexts[id] ??= searchable(texts[id]!));
  const holds = (item: PageCase, word: string): boolean =>
    searchable(item.id).includes(word) || textsOf(item).some((id) => plain(id).includes(word));

  return ({ group, family, show, search = "" }) => {
    const words = searchable(search).split(/\s+/).filter(Boolean);
    const members = group === undefined ? cases : (groups[group]?.ids ?? []).map((id) => byId.get(id)!);
    return members.filter(
      (item) =>
        (!family || item.family === family) &&
        (!show || isShown(item, show)) &&
        words.every((word) => holds(item, word)),
    );
  };
}

function textsOf({ input, expected, sides }: PageCase): TextId[] {
  const replies = sides.flatMap((side) => side.replies);
  const reasons = [...replies, ...replies.flatMap(({ checks }) => checks)].flatMap(
    ({ reason }) => reason ?? [],
  );
  return [...input, ...replies.flatMap(({ parts }) => parts)]
    .map(({ text }) => text)
    .concat(expected ?? [], reasons);
}
