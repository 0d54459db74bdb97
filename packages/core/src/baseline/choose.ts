/** Which baseline a change is gated against: its own copy, which it may have edited, or the base branch's. */
import { StillgoodError } from "../common/errors.ts";
import { quote } from "../common/words.ts";
import type { Baseline } from "./format.ts";

const DIVERGED =
  "This branch's baseline was not made from the base branch's current one, so merging would overwrite approved results. " +
  "Merge the base branch into this one, and run `stillgood accept` again.";

const UNKNOWN_BASE =
  "This change has no baseline, and the base branch could not be read to tell whether it deletes one. " +
  "Run the job again, with `contents: read`.";

export interface BaseCopy {
  baseline: Baseline;
  /** From the root of the repository. */
  path: string;
  /** Whether it belongs to the name, tenant or place that the suite had before this change. */
  isRenamed: boolean;
}

export interface BaselineChoice {
  baseline?: Baseline;
  /** The base branch's baseline, where this change replaces it. */
  replaced?: Baseline;
  /** Whether the baseline is older than the change, so that the change starts at the merge base. */
  isFromBase?: boolean;
  /** Why nothing can be compared. */
  blocker?: string;
  note?: string;
}

/** `base` is undefined where the base branch has no baseline. */
export function chooseBaseline(
  own: Baseline | undefined,
  base: BaseCopy | "unreadable" | undefined,
): BaselineChoice {
  if (base === "unreadable") {
    const note =
      "The base branch's baseline could not be read, so a change to the baseline itself would not show here.";
    return own ? { baseline: own, note } : { blocker: UNKNOWN_BASE };
  }
  if (!base)
    return {
      baseline: own,
      note: own && "This change adds the suite's first baseline, and is compared with it.",
    };
  if (!own) {
    if (base.isRenamed) throw renamedError(base.path);
    return {
      baseline: base.baseline,
      isFromBase: true,
      note: "**This change deletes the baseline**, so it is compared with the base branch's.",
    };
  }
  if (own.hash === base.baseline.hash) return { baseline: own, isFromBase: true };
  // Reverting an accepted change brings back the baseline that it replaced, and a shallow clone cannot tell that from lagging behind.
  if (base.baseline.replaces.includes(own.hash))
    return {
      baseline: own,
      replaced: base.baseline,
      note: "**This branch has an earlier baseline than the base branch**, as after a revert, and is compared with that.",
    };
  const descends = base.isRenamed || own.replaces.includes(base.baseline.hash);
  return { baseline: own, replaced: base.baseline, blocker: descends ? undefined : DIVERGED };
}

export function renamedError(leftBehind: string): StillgoodError {
  return new StillgoodError(
    "bad-suite",
    `The suite's name or tenant changed, and its baseline ${quote(leftBehind, 300)} belongs to the old one. ` +
      "Change it back, or approve the new one: run `stillgood accept`.",
  );
}
