import { type Sample } from "../evidence/records.ts";
import { type Reply } from "../model/reply.ts";
import type { Session } from "../session/session.ts";
import type { Case } from "../suite/cases.ts";
import type { Playback, Target } from "../targets/target.ts";
export interface Played extends Omit<Playback["seen"], "hasDeparted"> {
    /** `other-result` means that the same requests and the same model replies led to another result. */
    finding: "same" | "other-request" | "other-result";
    /** Today's replies. */
    replies: Reply[];
}
/** Whether enough of a sample was stored to play it back. */
export declare function canPlay(sample: Sample): boolean;
/** The same for samples of which one playback says all. */
export declare function chainKey(sample: Sample): string;
/** How long it took as a whole, and each kind of call in it. An app may set a timeout on any of them. */
export declare function durationsOf(sample: Sample): [string, number][];
/** `target` must have been opened for playback. */
export declare function play(session: Session, target: Target, item: Case, sample: Sample, withDelays?: boolean): Promise<Played>;
