/** The labels given so far. The browser keeps them, so that a reload loses none. */
import type { OutputToLabel } from "@stillgood/core/report/page/data";

export type Label = "pass" | "fail";

/** For a browser that refuses storage to a local file. */
const inMemory = new Map<string, string>();

export function labelOf({ row }: OutputToLabel): Label | undefined {
  const key = `stillgood ${row.reviewKey}`;
  const label = inMemory.get(key) ?? stored(() => localStorage.getItem(key));
  return label === "pass" || label === "fail" ? label : undefined;
}

export function setLabel({ row }: OutputToLabel, label: Label | undefined): void {
  const key = `stillgood ${row.reviewKey}`;
  inMemory.set(key, label ?? "");
  stored(() => (label ? localStorage.setItem(key, label) : localStorage.removeItem(key)));
}

function stored<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function saveLabels(outputs: readonly OutputToLabel[], file: string): void {
  const lines = outputs.flatMap((output) => {
    const label = labelOf(output);
    return label ? `${JSON.stringify({ label, ...output.row })}\n` : [];
  });
  const href = URL.createObjectURL(new Blob(lines, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
}
