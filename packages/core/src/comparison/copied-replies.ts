/** An app's cache on disk or behind a service makes one reply look like many. A drop must then show on that one alone. */
import { count } from "../common/numbers.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { Run } from "../evidence/run.ts";
import { compareEvidence, type Sides } from "../gate/compare.ts";
import { type GateResult, type GateStatuses, isPastBound, withProblem } from "../gate/result.ts";
import { pooledDrops } from "../gate/standards/pooled.ts";

const COPIED =
  "scores fell, but the repeats came from the app's cache, and one reply for each case is too few to tell that from noise. Turn the cache off for this suite";

/** A failure becomes inconclusive where it rests on repeats that made no call to a model. */
export function withoutCopies(
  statuses: GateStatuses,
  { sent }: Run,
  { today, before, after }: Sides,
): GateStatuses {
  if (statuses.outcome !== "fail" || !sent || !before || statuses.gates.some(isPastBound)) return statuses;
  const repeated = [...after.results].filter(([, results]) => results.length > 1);
  const copied = count(
    repeated,
    ([id, results]) => sent.cases.has(id) && sent.silent.get(id) === results.length - 1,
  );
  if (2 * copied <= repeated.length) return statuses;
  const once = (side: Evidence): Evidence => ({
    ...side,
    results: new Map([...side.results].map(([id, results]) => [id, results.slice(0, 1)])),
  });
  if (compareEvidence({ today, before: once(before), after: once(after) }, pooledDrops()).failed.length > 0)
    return statuses;
  const gates = statuses.gates.map((gate): GateResult =>
    gate.status === "fail" ? { ...gate, status: "inconclusive", reason: "suspected" } : gate,
  );
  return withProblem({ ...statuses, outcome: "inconclusive", gates }, COPIED);
}
