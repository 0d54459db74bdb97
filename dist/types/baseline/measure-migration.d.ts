import type { Served } from "../evidence/served.ts";
import type { Session } from "../session/session.ts";
import { type Baseline } from "./format.ts";
import { type Migration } from "./migration.ts";
/** Rescores the baseline's replies under today's judges. `latestServed` is asked only where it kept none. */
export declare function measureMigration(session: Session, baseline: Baseline | undefined, note: string, latestServed: () => Promise<Served | undefined>): Promise<Migration>;
