import { type Baseline } from "../baseline/format.ts";
import { type Migration } from "../baseline/migration.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
/** Rescores the baseline's replies under today's judges, and records the shift with a note. */
export declare function migrate(suite: Suite, baseline: Baseline | undefined, options: Options & {
    note: string;
}): Promise<Migration & {
    path?: string;
}>;
