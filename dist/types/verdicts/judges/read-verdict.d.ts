import type { Judge } from "../../suite/suite.ts";
import type { Reply } from "../../targets/target.ts";
/** A score from 0 to 1, or why there is none. */
export type Reading = {
    score: number;
    reason?: string;
} | string;
export declare function readVerdict(reply: Reply, judge: Pick<Judge, "choices" | "scale">, judged: string): Reading;
