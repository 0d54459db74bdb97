import { posix } from "node:path";
import picomatch from "picomatch";
import { globSync } from "tinyglobby";
import { relativePath } from "../common/files.ts";
import { quoteList } from "../common/words.ts";
import type { Suite } from "./suite.ts";

/** Whether a change to these files could change the suite's result. Without `watch`, any change could. */
export function isAffectedBy(
  { watch, files, directory }: Suite,
  root: string,
  changed: readonly string[],
): boolean {
  if (!watch) return true;
  const own = [...watch, ...files, ".stillgood"];
  const home = relativePath(root, directory);
  // A pattern that finds nothing beside the suite was most likely written from the root.
  const [isOwn, isMisplaced] = [matcher(own), matcher(unmatched(watch, directory))];
  return changed.some((path) => isOwn(posix.relative(`/${home}`, `/${path}`)) || isMisplaced(path));
}

/** Names the patterns that find no file, and so would skip pull requests that they were meant to catch. */
export function watchProblem({ watch = [], directory }: Suite, root = directory): string | undefined {
  const idle = unmatched(unmatched(watch, directory), root);
  return idle.length > 0
    ? `No file matches ${quoteList(idle)} under \`watch\`. Paths there are relative to the suite.`
    : undefined;
}

function unmatched(patterns: readonly string[], cwd: string): string[] {
  const ignore = ["**/node_modules/**", "**/.git/**"];
  return patterns.filter(
    (pattern) => globSync(literalParentheses(pattern), { cwd, ignore, dot: true }).length === 0,
  );
}

/** A pattern may name a folder, and a file's own name may hold a character that means something in a glob. */
function matcher(patterns: readonly string[]): (path: string) => boolean {
  const names = patterns.map((pattern) => posix.normalize(pattern).replace(/\/$/, ""));
  const globs = names.map(literalParentheses).flatMap((glob) => [glob, posix.join(glob, "**")]);
  const matches = picomatch(globs, { dot: true });
  return (path) => names.includes(path) || matches(path);
}

/** Web frameworks name folders `(chat)`, which a glob would take for a group. */
function literalParentheses(pattern: string): string {
  return pattern.replace(/(?<=^|\/)\(([^()|/]*)\)/g, "\\($1\\)");
}
