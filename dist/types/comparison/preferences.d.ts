import { Opponents } from "../grading/opponents.ts";
import type { Samples } from "../evidence/samples.ts";
export interface PreferenceTally {
    check: string;
    wins: number;
    ties: number;
    losses: number;
    /** The mean length in characters of the replies that were compared. */
    length: {
        before: number;
        now: number;
    };
    /** The cases that lost most often, each with one of its losses. */
    worst: {
        id: string;
        losses: number;
        of: number;
        before: string;
        now: string;
        reason?: string;
    }[];
}
export declare function tallyPreferences(samples: Samples | undefined, opponents: Opponents | undefined): Promise<PreferenceTally[] | undefined>;
