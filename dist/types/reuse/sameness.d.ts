import type { Evidence } from "../evidence/evidence.ts";
import type { Session } from "../session/session.ts";
import type { Case } from "../suite/cases.ts";
import { type Played } from "./chains.ts";
export interface Sameness {
    same: ReadonlySet<string>;
    /** Whether the feature was seen to do something else, in any case. Samples that cannot be played show neither. */
    differs: boolean;
    /** What stood in the way, for the report. */
    note?: string;
}
export interface Question {
    /** The cases to ask about. */
    among: (item: Case) => boolean;
    /** Is given each chain that came out the same, with today's replies. */
    onSame?: (key: string, played: Played) => void;
}
export declare function samenessWith(session: Session, side: Evidence, { among, onSame }: Question): Promise<Sameness>;
