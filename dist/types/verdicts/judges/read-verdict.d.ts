import type { Judge } from "../../suite/suite.ts";
import type { Reply } from "../../targets/target.ts";
/** A score from 0 to 1, or why there is none. */
type Reading = {
    score: number;
    reason?: string;
} | string;
/** `judged` is the text that the judge was shown, and `threshold` the score that its check asks for. */
export declare function readVerdict(reply: Reply, judge: Pick<Judge, "choices" | "scale">, judged: string, threshold: number): Reading;
export {};
