import type { Evidence } from "../evidence/evidence.ts";
import type { Session } from "../session/session.ts";
/**
 * Each loss in a few words. It is empty where `next` is no worse, beyond noise. A baseline holds no preferences, so
 * those are judged on `run`, which is one run of the new version.
 */
export declare function givenUp(session: Session, previous: Evidence, next: Evidence, run: Evidence): Promise<string[]>;
export declare function noteProblem(losses: readonly string[], note: string | undefined): string | undefined;
