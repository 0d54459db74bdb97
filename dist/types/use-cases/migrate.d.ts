import type { Baseline } from "../baseline/format.ts";
import type { Migration } from "../baseline/migration.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
/** Measures a change of judge on the baseline's replies, and records it with a note. */
export declare function migrate(suite: Suite, baseline: Baseline | undefined, options: MigrateOptions): Promise<Migration & {
    path?: string;
}>;
export interface MigrateOptions extends Options {
    /** Why the judge changed. */
    note: string;
}
