import { type FetchCommit } from "../files/repository.ts";
import type { Audit } from "../judges/audit.ts";
import { Budget } from "../session/budget.ts";
import type { Progress, Session } from "../session/session.ts";
import { Store } from "../store/store.ts";
import type { Suite } from "../suite/suite.ts";
import type { Environment } from "../targets/target.ts";
import { type Paid } from "../evidence/spend-record.ts";
export interface Options {
    /** Where runs, baselines and audits are kept. Without one, nothing is written. */
    store?: Store;
    /** The most calls at once. By default it adapts to the server. */
    concurrency?: number;
    /** In US dollars, for target and judges together. */
    maxCost?: number;
    /** Holds several calls to one `maxCost` between them. */
    budget?: Budget;
    /** Stops sampling. What has arrived is kept. */
    signal?: AbortSignal;
    onProgress?: (progress: Progress) => void;
    /** Is told what was paid to the target and the judges, each time that a part of the work ends. */
    onSpent?: (spent: Paid) => void;
    /** Takes each line that the user's modules and commands print. Default: standard error. */
    log?: (line: string) => void;
    /** Default: `process.env`. */
    env?: Environment;
    /** Variables that the user's modules and commands must not get, unless the suite lists them under `secrets`. */
    privateEnv?: readonly string[];
    /** Default: those in the store. */
    audits?: readonly Audit[];
    /** For a shallow checkout, which lacks the commit that the change starts from. */
    fetchCommit?: FetchCommit;
    now?: () => Date;
}
export declare function withSession<T>(suite: Suite, options: Options, work: (session: Session) => Promise<T>): Promise<T>;
