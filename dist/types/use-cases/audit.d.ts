import type { Audit } from "../judges/audit.ts";
import type { Samples } from "../run/samples.ts";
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
