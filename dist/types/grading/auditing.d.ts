import { type Audit } from "../judges/audit.ts";
import { type Judge } from "../judges/judge.ts";
import type { Samples } from "../evidence/samples.ts";
import type { Session } from "../session/session.ts";
/** Puts a judge's and its oracle's verdicts on the same outputs side by side. `replies` are for an oracle that is a judge. */
export declare function auditJudge(session: Session, judge: Judge, replies: () => Promise<Samples | undefined>, note?: string): Promise<Audit>;
