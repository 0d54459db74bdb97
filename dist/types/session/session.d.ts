import type { Repository } from "../files/repository.ts";
import type { Audit } from "../judges/audit.ts";
import { type Reviews } from "../judges/reviews.ts";
import { type Routing } from "../judges/routing.ts";
import type { Suite } from "../suite/suite.ts";
import type { TargetContext } from "../targets/target.ts";
import { Budget } from "./budget.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Snapshot } from "../evidence/snapshot.ts";
export interface Progress {
    /** What is going on, in a few words. */
    stage: string;
    done: number;
    total: number;
}
/** What stays the same for as long as one command runs. */
export interface Session {
    suite: Suite;
    /** The suite as it stands today. */
    today: Snapshot;
    audits: readonly Audit[];
    routing: Routing;
    reviews: Reviews;
    context: TargetContext;
    /** Unset outside a git repository, and without a store. */
    repository?: Repository;
    /** Set where the app is known to remember its replies, so that each repeat of a case needs a new process. */
    remembers?: boolean;
    budget: Budget;
    /** Set while new replies are held against a baseline with no observations. What the wire shows then decides no verdict. */
    gradesAsReturned?: boolean;
    now: () => Date;
    /** Ends the calls in flight. */
    abort: () => void;
    onProgress?: (progress: Progress) => void;
}
/** Why no figure on quality can be trusted, for new samples and the side that they are compared with. */
export declare function blockersOf({ suite, routing, audits, reviews }: Session, after: Evidence, before?: Evidence): string[];
