import { mapStrings, mapValues } from "../common/values.ts";
import type { Redactor } from "../model/redactor.ts";

/**
 * The fields by which records are found and compared, which a short secret such as a PIN must not alter. The texts
 * within `setup` and `cases` were blanked in the snapshot, and `replies` and `sentLines` when they were graded.
 */
const KEPT_FIELDS = new Set(
  `hash baseline binding ruler replaces run runs commit suite tenant file name served families
   promotedAt bestPromotedAt migratedAt auditedAt id family key label setup cases samples sentLines replies`.split(
    /\s+/,
  ),
);

/** Every file that is committed passes through here, so a new field of text is blanked without being named. */
export function blankedRecord<T extends object>(record: T, { redact, redactShown }: Redactor): T {
  return mapValues(record as Record<string, unknown>, (value, field) =>
    KEPT_FIELDS.has(field) ? value : mapStrings(value, (text) => redactShown(redact(text))),
  ) as T;
}
