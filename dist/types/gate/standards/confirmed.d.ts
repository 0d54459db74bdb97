/** The standard of `check` and `compare`: green as early as it is safe, and red only on two batches of samples. */
import type { SamplesNeeded } from "../../evidence/batches.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import type { Snapshot } from "../../evidence/snapshot.ts";
import type { Standard } from "../rule.ts";
export interface CheckSettings {
    /** Set to draw whole batches. */
    full?: boolean;
    /** Set where no figure on quality can be trusted. */
    isBlocked?: boolean;
    /** Whether an outage ended the run. */
    hadOutage?: boolean;
    /** Whether a suspected drop would get a fresh batch. A stored run or a replay may have none. */
    canConfirm?: boolean;
}
export declare function confirmedDrops({ today, before }: {
    today: Snapshot;
    before: Evidence | undefined;
}, { full, isBlocked, hadOutage, canConfirm }: CheckSettings): Standard;
/**
 * Which of the needs to draw now. The first batch comes first. The closer look at single cases comes before the fresh
 * batch, because it may show that they only changed places, and then no fresh batch is needed.
 */
export declare function nextRound(needs: readonly SamplesNeeded[]): SamplesNeeded[];
