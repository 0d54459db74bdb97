import { unique } from "../common/values.ts";
import type { Audit } from "../judges/audit.ts";
import { Reviews } from "../judges/reviews.ts";
import { outdatedAudits, type Routing } from "../judges/routing.ts";
import type { Suite } from "../suite/suite.ts";
import type { TargetContext } from "../targets/target.ts";
import { Budget } from "./budget.ts";
import type { Served } from "../evidence/served.ts";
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
  budget: Budget;
  now: () => Date;
  /** Ends the calls in flight. */
  abort: () => void;
  onProgress?: (progress: Progress) => void;
}

/** Why no figure on quality can be trusted, given the judges that answered. */
export function blockersOf(
  { suite, routing, audits, reviews }: Session,
  served: Served,
  ...others: (string | undefined)[]
): string[] {
  const outdated = outdatedAudits(suite, audits, served.judges).values();
  return unique([...routing.blockers, ...reviews.conflicts, ...outdated, ...others]).filter(
    (blocker) => blocker !== undefined,
  );
}
