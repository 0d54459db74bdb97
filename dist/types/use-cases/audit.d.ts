import type { Audit } from "../judges/audit.ts";
import type { Samples } from "../evidence/samples.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
export interface AuditOptions extends Options {
    /** The judges to audit. Default: every one in use that has an oracle. */
    judges?: readonly string[];
    /** What an oracle that is itself a judge looks at. Default: the store's baseline, or else its latest run. */
    replies?: Samples;
    note?: string;
}
export declare function audit(suite: Suite, options?: AuditOptions): Promise<{
    judges: Audit[];
}>;
/** Audits these judges, and then every judge that lacks an audit. It needs a store. */
export declare function renewAudits(suite: Suite, options: Options, judges?: readonly string[]): Promise<Audit[]>;
