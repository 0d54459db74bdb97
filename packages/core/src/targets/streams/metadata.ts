import { asText, isRecord } from "../../common/values.ts";

/**
 * The metadata of all events as one value. Objects are merged key by key and lists are joined, so that a path into it
 * works however many events there were. Other values become a list where they differ.
 */
export function joinedMetadata(values: readonly unknown[]): unknown {
  const distinct = withoutRepeats(values);
  if (distinct.length < 2) return distinct[0];
  if (!distinct.every(isRecord)) return withoutRepeats(distinct.flat());
  const fields = Map.groupBy(
    distinct.flatMap((record) => Object.entries(record)),
    ([key]) => key,
  );
  return Object.fromEntries(
    [...fields].map(([key, entries]) => [
      key,
      joinedMetadata(entries.map(([, value]) => value).filter((value) => value !== null)) ?? null,
    ]),
  );
}

function withoutRepeats(values: readonly unknown[]): unknown[] {
  return [...new Map(values.map((value) => [typeof value + asText(value), value])).values()];
}
