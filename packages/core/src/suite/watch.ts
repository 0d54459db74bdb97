import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, posix, relative, resolve, sep } from "node:path";
import { escapePath, globSync } from "tinyglobby";
import { relativePath } from "../common/files.ts";
import { quoteList } from "../common/words.ts";
import { literalParentheses } from "../files/suite-files.ts";
import type { Suite } from "./suite.ts";
import picomatch from "picomatch";

type PathTest = (path: string) => boolean;

/** What a suite says of a path from the root of the repository. */
export function watchedBy(
  { watch = [], files, tracked, directory }: Suite,
  root: string,
): Record<"isNamed" | "isOwn" | "isTracked" | "isWatched" | "isExcluded", PathTest> {
  const home = relativePath(root, directory);
  const excluded = watch.filter((pattern) => pattern.startsWith("!")).map((pattern) => pattern.slice(1));
  const isListed = matcher(home, [...files, ".stillgood"]);
  const waysOf = (paths: string[]): string[] =>
    paths
      .flatMap((file) => waysTo(resolve(directory, file)))
      .map((path) => relativePath(realpathSync(root), path));
  const [ways, trackedWays] = [waysOf(files), waysOf(Object.keys(tracked))];
  const isNamed: PathTest = (path) => isListed(path) || ways.includes(path);
  const [isIncluded, isExcluded] = [matcher(home, included(watch)), matcher(home, excluded)];
  // A pattern that finds nothing beside the suite was most likely written from the root.
  const isMisplaced = matcher("", unmatched(included(watch), directory));
  return {
    isNamed,
    // Git lists a submodule or a linked folder as one changed path, with none of the files in it.
    isOwn: (path) => isNamed(path) || ways.some((way) => way.startsWith(`${path}/`)),
    isTracked: (path) => trackedWays.includes(path),
    isWatched: (path) => (isIncluded(path) || isMisplaced(path)) && !isExcluded(path),
    isExcluded,
  };
}

/** Names the patterns that find no file, and so would skip pull requests that they were meant to catch. */
export function watchProblem({ watch = [], directory }: Suite, root = directory): string | undefined {
  const idle = unmatched(unmatched(included(watch), directory), root);
  return idle.length > 0
    ? `No file matches ${quoteList(idle)} under \`watch\`. Paths there are relative to the suite.`
    : undefined;
}

/** A path with each link along it followed in turn, since a change to any of them changes what it leads to. */
function waysTo(path: string): string[] {
  const steps = path.split(sep);
  const link = steps
    .map((_, index) => steps.slice(0, index + 1).join(sep))
    .find((start) => lstatSync(start || sep, { throwIfNoEntry: false })?.isSymbolicLink());
  if (link === undefined || !existsSync(link)) return [path];
  return [path, ...waysTo(resolve(dirname(link), readlinkSync(link), relative(link, path)))];
}

function included(patterns: readonly string[]): string[] {
  return patterns.filter((pattern) => !pattern.startsWith("!"));
}

function unmatched(patterns: readonly string[], cwd: string): string[] {
  const ignore = ["**/node_modules/**", "**/.git/**"];
  return patterns.filter(
    (pattern) => globSync(literalParentheses(pattern), { cwd, ignore, dot: true }).length === 0,
  );
}

/** A pattern may name a folder, and a file's own name may hold a character that means something in a glob. */
function matcher(home: string, patterns: readonly string[]): (path: string) => boolean {
  const names = patterns.map((pattern) => posix.join(home, pattern));
  const globs = patterns.map((pattern) => posix.join(escapePath(home), literalParentheses(pattern)));
  const matches = picomatch(
    globs.flatMap((glob) => [glob, posix.join(glob, "**")]),
    { dot: true },
  );
  return (path) => names.includes(path) || matches(path);
}
