/** The ways to try a part of some edits, the most telling first. A later one is needed only if the earlier do not run. */
import type { Edit } from "./edits.ts";

export function* splitsOf(edits: readonly Edit[]): Generator<Edit[]> {
  const positions = new Map(edits.map((edit, index) => [edit, index]));
  const tried = new Set<string>();
  for (const part of candidatesIn(edits)) {
    const key = part.map((edit) => positions.get(edit)).join();
    if (part.length > 0 && part.length < edits.length && !tried.has(key)) yield part;
    tried.add(key);
  }
}

/** What the app loads comes first, then whole files, and then single edits. */
function* candidatesIn(edits: readonly Edit[]): Generator<Edit[]> {
  yield edits.filter(({ appFile }) => appFile?.isLoaded !== false);
  yield* chunksOf([...Map.groupBy(edits, ({ appFile }) => appFile?.path).values()]);
  yield* chunksOf(edits.map((edit) => [edit]));
}

/** Halves, then quarters and all but each quarter, and so on. */
function* chunksOf(groups: readonly Edit[][]): Generator<Edit[]> {
  for (let size = groups.length; size > 1;) {
    size = Math.ceil(size / 2);
    for (let start = 0; start < groups.length; start += size) {
      yield groups.slice(start, start + size).flat();
      yield groups.toSpliced(start, size).flat();
    }
  }
}
