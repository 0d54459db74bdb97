import { type Sent } from "../evidence/sent.ts";
import type { Suite } from "../suite/suite.ts";
import { type TextDiff } from "./text-diff.ts";
export interface SentChanges {
    /** How many cases were compared, and in how many of them lines that several cases share were edited. */
    compared: number;
    edited: number;
    /** What those lines belong to. */
    subjects: ("prompt" | "tools" | "model" | "parameters")[];
    /** In how many cases the first request differs in lines of the case's own, such as retrieved passages. */
    withOtherData: number;
    /** The edits that no file's diff shows already, with one diff for each number of cases reached. */
    diffs: TextDiff[];
    /** Set where `keepPrompts` would show a changed line. */
    couldShowMore?: boolean;
}
/** `ids` are the cases that both sides were asked alike. Undefined where the requests are the same. */
export declare function sentChanges(suite: Suite, [before, after]: [Sent, Sent], ids: readonly string[], fileDiffs: readonly TextDiff[]): SentChanges | undefined;
