import type { Baseline } from "../baseline/format.ts";
import { measureMigration } from "../baseline/measure-migration.ts";
import type { Migration } from "../baseline/migration.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options, withSession } from "./session.ts";

/** Measures a change of judge on the baseline's replies, and records it with a note. */
export function migrate(
  suite: Suite,
  baseline: Baseline | undefined,
  options: MigrateOptions,
): Promise<Migration & { path?: string }> {
  const { store, note } = options;
  return withSession(suite, options, async (session) => {
    const migration = await measureMigration(
      session,
      baseline,
      note,
      async () => (await store?.latestRun())?.evidence.served,
    );
    return { ...migration, path: store?.saveMigration(migration) };
  });
}

export interface MigrateOptions extends Options {
  /** Why the judge changed. */
  note: string;
}
