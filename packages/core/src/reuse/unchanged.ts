/** Which cases a change cannot have touched. */
import type { Evidence } from "../evidence/evidence.ts";
import { hasPreference } from "../grading/opponents.ts";
import type { Session } from "../session/session.ts";
import type { Suite } from "../suite/suite.ts";
import { type Question, type Sameness, samenessWith } from "./sameness.ts";

/** A played reply says nothing of how long a live one takes today. */
export function mayReuse({ reuse, target, gates }: Suite): boolean {
  return reuse !== false && Boolean(target.canPlayBack) && !gates.some(({ metric }) => metric === "latency");
}

/** A `preference` check needs a new reply to hold against the baseline's. */
export function unchangedSince(
  session: Session,
  baseline: Evidence,
  onSame?: Question["onSame"],
): Promise<Sameness> {
  return samenessWith(session, baseline, { among: (item) => !hasPreference(item), onSame });
}
