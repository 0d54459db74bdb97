import type * as z from "zod";
import { type ErrorCode, StillgoodError } from "./errors.ts";
import { count } from "./numbers.ts";
import { valueAt } from "./values.ts";
import { didYouMean, quote, suggest } from "./words.ts";

type Path = readonly PropertyKey[];
interface Problem {
  path: Path;
  text: string;
}

const MOST_PROBLEMS_SHOWN = 10;
/** Zod compiles a schema on first use, which pays off only for one that reads many rows. */
const COMPILE_AFTER_USES = 100;
const usesOf = new WeakMap<z.ZodType, number>();

/** Validates input at a boundary. Each problem is told with its place, its key and what to write instead. */
export function parse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  place: string | ((path: Path) => string),
  code: ErrorCode = "bad-suite",
): z.output<Schema> {
  const uses = (usesOf.get(schema) ?? 0) + 1;
  usesOf.set(schema, uses);
  const result = schema.safeParse(input, { jitless: uses < COMPILE_AFTER_USES });
  if (result.success) return result.data;
  const lines = result.error.issues
    .flatMap((issue) => problemsOf(issue, [], input))
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map(({ path, text }) =>
      [typeof place === "string" ? place : place(path), dotted(path), text].filter(Boolean).join(": "),
    );
  throw new StillgoodError(code, lines.join("\n"));
}

/** The message for a strict object's unknown keys, which only the object itself can suggest names for. */
export function unknownKeys(known: readonly string[]): z.core.$ZodErrorMap {
  return (issue) =>
    issue.code === "unrecognized_keys"
      ? issue.keys.map((key) => `unknown key ${quote(key)}. ${suggest(key, known)}`).join(" ")
      : undefined;
}

function dotted(path: Path): string {
  return path.map(String).join(".");
}

function problemsOf(issue: z.core.$ZodIssue, parent: Path, input: unknown): Problem[] {
  const path = [...parent, ...issue.path];
  const written = valueAt(input, dotted(path));
  const hasOwnWords = !issue.message.startsWith("Invalid");
  if (issue.code === "unrecognized_keys") {
    return [{ path: [...path, ...issue.keys.slice(0, 1)], text: issue.message }];
  }
  if (written === undefined && !hasOwnWords) return [{ path, text: "is missing. Add it." }];
  if (written === null) return [{ path, text: "is empty. Fill it in or remove it." }];
  const choices =
    issue.code === "invalid_value" ? issue.values : "options" in issue ? issue.options : undefined;
  if (typeof written === "string" && Array.isArray(choices)) {
    return [{ path, text: `${quote(written)} is not known. ${suggest(written, choices.map(String))}` }];
  }
  if (issue.code === "invalid_union") {
    const meant = likeliestBranch(issue.errors);
    if (meant) return meant.flatMap((inner) => problemsOf(inner, path, input));
  }
  return [{ path, text: issue.message.replace("Invalid input: ", "") }];
}

/** Of a union's alternatives, the one that has the right kind of value and knows the most of its keys. */
function likeliestBranch(branches: z.core.$ZodIssue[][]): z.core.$ZodIssue[] | undefined {
  const misfit = (issues: z.core.$ZodIssue[]): number => {
    const faulty = issues.map(({ path }) => dotted(path));
    // An unknown key that is close to a missing one is that key, misspelt.
    const strangers = issues
      .flatMap((issue) => (issue.code === "unrecognized_keys" ? issue.keys : []))
      .filter((key) => !didYouMean(key, faulty));
    return count(issues, ({ code }) => code !== "unrecognized_keys") + 2 * strangers.length;
  };
  const isWrongKind = (issue: z.core.$ZodIssue): boolean =>
    issue.path.length === 0 && issue.code !== "unrecognized_keys" && !issue.code.startsWith("too_");
  return branches.filter((issues) => !issues.some(isWrongKind)).sort((a, b) => misfit(a) - misfit(b))[0];
}
