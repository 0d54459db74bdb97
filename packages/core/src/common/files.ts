import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { codeOf, messageOf, StillgoodError } from "./errors.ts";
import { jsonAsTyped } from "./values.ts";
import dotenv from "dotenv";

const MAX_FILE_MIB = 400;

/** A user's file as text, with line ends made LF so that a Windows checkout is not a change. */
export function readText(path: string): string {
  const refuse = (problem: string): StillgoodError =>
    new StillgoodError("bad-input", `${shown(path)}: ${problem}`);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw refuse("no such file. Check the path; paths in a suite are relative to its file.");
  if (stats.size > MAX_FILE_MIB * 2 ** 20)
    throw refuse(`is over the limit of ${MAX_FILE_MIB} MiB. Split it.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)).replace(/\r\n?/g, "\n");
  } catch (error) {
    if (codeOf(error) !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw error;
    throw refuse('is not UTF-8 text. Save it as UTF-8 (in Excel: "CSV UTF-8").');
  }
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/**
 * Not `util.parseEnv`, which takes the line after `KEY= ` for its value and cuts a value at an escaped quote.
 * A key that we misread is not blanked, so we read the file as the user's app does.
 */
export function parseDotenv(text: string): Record<string, string> {
  return dotenv.parse(text);
}

function parseLine(text: string, place: string): unknown {
  try {
    return jsonAsTyped(text) ?? JSON.parse(text);
  } catch (error) {
    throw new StillgoodError(
      "bad-input",
      `${place}: is not valid JSON (${messageOf(error)}). Put one whole object on each line, and nothing else.`,
    );
  }
}

/** A value from a file, with the `file:line` that errors about it should name. */
export interface Row {
  value: unknown;
  place: string;
  /** The keys whose text may stand for a number or a boolean, as in a spreadsheet, where nothing has a type. */
  untyped?: readonly string[];
}

export function readJsonLines(path: string): Row[] {
  const file = shown(path);
  return readText(path)
    .split("\n")
    .flatMap((line, index) => {
      const place = `${file}:${index + 1}`;
      return line.trim() === "" ? [] : [{ value: parseLine(line, place), place }];
    });
}

/** A path as the user would type it from where they stand. */
export function shown(path: string): string {
  return relativePath(process.cwd(), path) || ".";
}

/** Always with forward slashes, so that stored paths are the same on every system. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).split(sep).join("/");
}

export function repositoryRoot(directory: string): string | undefined {
  if (existsSync(join(directory, ".git"))) return directory;
  const parent = dirname(directory);
  return parent === directory ? undefined : repositoryRoot(parent);
}

/** Whether a file, with its links followed, is part of the work tree at `root`. */
export function isInside(root: string, path: string): boolean {
  const steps = relative(realpathSync(root), realpathSync(path));
  return !isAbsolute(steps) && !steps.split(sep).some((step) => step === ".." || step === ".git");
}
