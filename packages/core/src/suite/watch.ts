import { posix } from "node:path";
import picomatch from "picomatch";
import { relativePath } from "../common/files.ts";
import type { Suite } from "./suite.ts";

/** Whether a change to these files could change the suite's result. Without `watch`, any change could. */
export function isAffectedBy(
  { watch, files, directory }: Suite,
  root: string,
  changed: readonly string[],
): boolean {
  if (!watch) return true;
  const fromRoot = (pattern: string): string =>
    posix.join(relativePath(root, directory), pattern).replace(/\/$/, "");
  const patterns = [...watch, ...files, ".stillgood"].map(fromRoot);
  // A pattern may name a folder, and a file's own name may hold a character that means something in a glob.
  const matches = picomatch(
    patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true },
  );
  return changed.some((path) => patterns.includes(path) || matches(path));
}
