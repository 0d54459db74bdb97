/** The labels given so far. The browser keeps them, so that a reload loses none. */
import type { OutputToLabel } from "@stillgood/core/report/page/data";

export type Label = "pass" | "fail";

/** For a browser that refuses storage to a local file. */
const inMemory = new Map<string, string>();

export function labelOf(output: OutputToLabel): Label | undefined {
  const [label] = entryOf(output);
  return label === "pass" || label === "fail" ? label : undefined;
}

/** A label is kept with its time, so that a correction replaces it whatever the saved files are called. */
export function setLabel({ row }: OutputToLabel, label: Label | undefined): void {
  const key = `stillgood ${row.reviewKey}`;
  const entry = label ? `${label} ${new Date().toISOString()}` : "";
  inMemory.set(key, entry);
  stored(() => (label ? localStorage.setItem(key, entry) : localStorage.removeItem(key)));
}

/** The label, and then when it was given. */
function entryOf({ row }: OutputToLabel): string[] {
  const key = `stillgood ${row.reviewKey}`;
  return (inMemory.get(key) ?? stored(() => localStorage.getItem(key)) ?? "").split(" ");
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
    return label ? `${JSON.stringify({ label, ...output.row, labelledAt: entryOf(output)[1] })}\n` : [];
  });
  const href = URL.createObjectURL(new Blob(lines, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file }).click();
}
