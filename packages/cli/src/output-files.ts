/** The files that a command writes for the user to read. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { shown } from "@stillgood/core/common/files";
import { quote } from "@stillgood/core/common/words";

export interface PageFlags {
  out?: string;
  open?: boolean;
}

export function writeOut(path: string, content: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Gives the start of a sentence that says what was done. */
export async function writePage(path: string, html: string, flags: PageFlags): Promise<string> {
  writeOut(path, html);
  const name = quote(shown(path), 300);
  if (!flags.open) return `Wrote ${name}`;
  const { default: open } = await import("open");
  return open(pathToFileURL(resolve(path)).href).then(
    () => `Wrote and opened ${name}`,
    () => `No browser could be started here, so open this file yourself: ${name}`,
  );
}
