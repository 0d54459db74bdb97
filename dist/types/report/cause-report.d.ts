/** What the experiments found, in words and in the diff. */
import type { TextDiff } from "../changes/text-diff.ts";
import type { DropCause } from "../comparison/cause.ts";
import { type Block, type Limits } from "./document.ts";
export declare function placesOf({ hunks }: DropCause): string;
/** Such as "Without this edit, these 4 cases pass 19 of 20 samples; with it, 0 of 8." */
export declare function evidenceSentence({ kind, hunks, evidence }: DropCause): string;
export declare function causeBlocks(cause: DropCause | undefined, { diffLines }: Limits): Block[];
/** A patch that is cut would not apply, so a long one is left to the JSON. */
export declare function patchBlocks({ patch }: Partial<DropCause> | undefined, { diffLines }: Limits): Block[];
/** The diffs that hold a guilty hunk come first, with a mark under its last line. */
export declare function withCauseMarked(diffs: readonly TextDiff[], cause: DropCause | undefined): TextDiff[];
