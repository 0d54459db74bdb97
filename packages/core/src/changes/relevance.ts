/** Which changed files could matter: to a suite's result, for a skip, and to its app's replies, for reuse and the search. */
import { join } from "node:path";
import { Repository, statsOf } from "../files/repository.ts";
import type { Suite } from "../suite/suite.ts";
import { watchedBy } from "../suite/watch.ts";
import { Dependencies } from "./dependencies.ts";

export const LOCKFILE =
  /(^|\/)([^/]+[.-]lock(b|\.json|\.ya?ml|\.toml)?|npm-shrinkwrap\.json|go\.sum|(requirements|constraints)[^/]*\.(txt|in)|requirements\/[^/]+\.txt)$/;
const MANIFEST =
  /(^|\/)(package\.json|pnpm-workspace\.yaml|[jt]sconfig[^/]*\.json|deno\.jsonc?|\.npmrc|\.nvmrc|\.(node|python)-version|\.tool-versions|pyproject\.toml|setup\.(py|cfg)|Pipfile|environment\.ya?ml|go\.mod|Cargo\.toml|Gemfile|composer\.json|pom\.xml|build\.gradle(\.kts)?|[^/]+\.csproj|[^/]+\.patch)$/;
const SOURCE = /\.([cm]?[jt]sx?|py|sh|go|rs|rb|php|java|kt|cs|swift|exs?)$/;
const REPORT = /\.(jsonl|log|html|xml)$/;
/** Written for people or for tools. An app reads them only if its code names them. */
const BYSTANDER =
  /(^|\/)((readme|changelog|contributing|licen[cs]e)(\.\w+)?|\.git(ignore|attributes)|[^/]+\.(test|spec)\.\w+|test_[^/]+\.py)$|^\.github\/workflows\//i;

/** Whether the replies come from the team's own code, and not from a provider or a recording alone. */
export function hasApp({ target, programs }: Suite): boolean {
  return !target.readRecording && (target.identity.provider === undefined || programs.app.length > 0);
}

/** Whether a change to these files could change the suite's result. Without `watch`, any change could. */
export function isAffectedBy(suite: Suite, root: string, changed: readonly string[]): boolean {
  if (!suite.watch) return true;
  const { isOwn, isWatched } = watchedBy(suite, root);
  if (changed.some((path) => isOwn(path) || isWatched(path))) return true;
  if (changed.length === 0 || (!hasApp(suite) && suite.programs.all.length === 0)) return false;
  const repository = Repository.around(root);
  if (!repository) return changed.some((path) => !BYSTANDER.test(path));
  return changed.some(
    canReach(suite, root, new Dependencies(suite.programs.all, suite.directory, repository)),
  );
}

export interface AppFile {
  /** From the root of the repository. */
  path: string;
  /** Whether the app's code imports or names it. */
  isLoaded: boolean;
  /** Set for a file such as a README or a test, which the app's code does not name. */
  isBystander: boolean;
}

/** Of some changed files, those that could change the app's replies. `wasCommitted` is asked of those that git does not track now. */
export function appFilesAmong(
  suite: Suite,
  repository: Repository,
  changed: readonly string[],
  wasCommitted: (path: string) => boolean,
): AppFile[] {
  if (!hasApp(suite) || changed.length === 0) return [];
  const dependencies = new Dependencies(suite.programs.app, suite.directory, repository);
  const { isNamed, isTracked, isWatched } = watchedBy(suite, repository.root);
  const reaches = canReach(suite, repository.root, dependencies);
  // Where the code's text does not show what it reads, only a file's ending or its place marks it as a report.
  const mayBeReport = (path: string): boolean =>
    !SOURCE.test(path) &&
    !LOCKFILE.test(path) &&
    (dependencies.isComplete ||
      REPORT.test(path) ||
      [repository.root, suite.directory].includes(join(repository.root, path, "..")));
  const matters = (path: string): boolean => {
    if (repository.outputs.has(path) && !SOURCE.test(path)) return false;
    if (dependencies.names(path) || isTracked(path)) return true;
    // Cases, checks and prompts are compared by what they say.
    if (isNamed(path)) return false;
    if (dependencies.has(path) || isWatched(path)) return true;
    if (!repository.isTracked(path) && !wasCommitted(path) && mayBeReport(path)) return false;
    return !suite.watch || reaches(path);
  };
  return changed.filter(matters).map((path) => ({
    path,
    isLoaded: dependencies.has(path) || isTracked(path),
    isBystander: BYSTANDER.test(path) && !dependencies.names(path) && !isTracked(path),
  }));
}

/** A deleted file counts because today's imports cannot show whether it was in use. */
function canReach(suite: Suite, root: string, dependencies: Dependencies): (path: string) => boolean {
  const { isExcluded } = watchedBy(suite, root);
  const isInDoubt = (path: string): boolean =>
    !statsOf(join(root, path)) || (!dependencies.isComplete && !BYSTANDER.test(path));
  return (path) =>
    dependencies.has(path) ||
    LOCKFILE.test(path) ||
    MANIFEST.test(path) ||
    (isInDoubt(path) && !isExcluded(path));
}
