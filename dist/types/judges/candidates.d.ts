/** A score from 0 to 1, or why there is none. */
export type Reading = {
    score: number;
    reason?: string;
} | string;
export interface Candidate {
    reading: Reading;
    /** Marked as the final one; marked, or standing alone; or only mentioned in a sentence. */
    rank: "final" | "stated" | "mentioned";
}
export declare const CONFLICT = "the judge gave two conflicting verdicts";
/** How far around a verdict its context is read. */
export declare const NEARBY = 60;
export declare function decideAmong(candidates: readonly Candidate[]): Reading | undefined;
export declare function rankAfter(marker: string): Candidate["rank"];
/** Without emphasis, invisible characters or look-alike forms. */
export declare function withoutMarkup(text: string): string;
/** Whether the judged output has these words in the same place, so that the judge may only be repeating them. */
export declare function isEcho(reply: string, start: number, end: number, judged: string): boolean;
export declare function reasonIn(json: Record<string, unknown>): string | undefined;
