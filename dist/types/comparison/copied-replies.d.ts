import type { Run } from "../evidence/run.ts";
import { type Sides } from "../gate/compare.ts";
import { type GateStatuses } from "../gate/result.ts";
/** A failure becomes inconclusive where it rests on repeats that made no call to a model. */
export declare function withoutCopies(statuses: GateStatuses, { sent }: Run, { today, before, after }: Sides): GateStatuses;
