import { type Sent } from "../evidence/sent.ts";
import type { Suite } from "../suite/suite.ts";
/** A line counts as a part of the prompt once this many cases send it, and `keepPrompts` also asks for this share of them. */
export declare const SHARED_BY: {
    cases: number;
    share: number;
};
export declare function isSharedWidely(reach: number, { cases }: Suite): boolean;
/** The texts, by hash, of those of a side's shared lines that may be shown. */
export declare function publicLines(suite: Suite, sent: Sent, hashes?: Iterable<string>): Map<string, string>;
