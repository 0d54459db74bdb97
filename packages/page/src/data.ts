/** The same program wrote this script and this data into one file, so the two always fit. */
import type { PageData, TextId } from "@stillgood/core/report/page/data";

export const data = JSON.parse(document.getElementById("data")!.textContent) as PageData;

export const casesById = new Map(data.cases.map((item) => [item.id, item]));

export function textOf(id: TextId): string {
  return data.texts[id]!;
}
