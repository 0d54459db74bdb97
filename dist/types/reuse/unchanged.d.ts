/** Which cases a change cannot have touched. */
import type { Evidence } from "../evidence/evidence.ts";
import type { Session } from "../session/session.ts";
import type { Suite } from "../suite/suite.ts";
import { type Question, type Sameness } from "./sameness.ts";
/** A played reply says nothing of how long a live one takes today. */
export declare function mayReuse({ reuse, target, gates }: Suite): boolean;
/** A `preference` check needs a new reply to hold against the baseline's. */
export declare function unchangedSince(session: Session, baseline: Evidence, onSame?: Question["onSame"]): Promise<Sameness>;
