import type { Evidence } from "../evidence/evidence.ts";
import type { Session } from "../session/session.ts";
/** Binds such labels to the baseline's stored replies, which were approved with them. Any other reply needs a new label. */
export declare function bindTextLabels({ suite, today, routing, reviews }: Session, loadBaseline: () => Promise<Evidence | undefined>): Promise<void>;
