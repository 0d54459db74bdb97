/** Which stored cases are today's. Only what reaches the target decides that. */
import type { Evidence } from "./evidence.ts";
import { mapped } from "./samples.ts";
import type { CaseEntry, Snapshot } from "./snapshot.ts";

/** Some evidence in which each case whose input still holds has today's id and input hash. */
export function matchedTo<Side extends Evidence>(today: Snapshot, side: Side): Side {
  const { sentVariables } = today.config;
  const present = new Map(today.cases.map((entry) => [entry.id, entry]));
  const renamed = renamedCases(side.cases, today);
  const taken = new Set([...renamed.values()].map(({ id }) => id));
  // A case that is gone may have left its id to another, as when the cases were numbered anew.
  const idOf = (id: string): string => renamed.get(id)?.id ?? (taken.has(id) ? `${id} (before)` : id);
  const cases = side.cases.map((then) => {
    const id = idOf(then.id);
    const now = present.get(id);
    if (now && hasSameInput(then, now, sentVariables)) return { ...then, id, input: now.input };
    return id === then.id ? then : { ...then, id };
  });
  if (renamed.size === 0) return { ...side, cases };

  const { samples, sent } = side;
  return {
    ...side,
    cases,
    results: new Map([...side.results].map(([id, results]) => [idOf(id), results])),
    unchanged: side.unchanged && new Set([...side.unchanged].map(idOf)),
    sent: sent && { ...sent, cases: new Map([...sent.cases].map(([id, requests]) => [idOf(id), requests])) },
    samples: samples && mapped(samples, (sample) => ({ ...sample, case: idOf(sample.case) })),
  };
}

function hasSameInput(
  then: CaseEntry,
  now: CaseEntry,
  sentVariables: readonly string[] | undefined,
): boolean {
  if (then.input === now.input) return true;
  const [was, is] = [then.inputs, now.inputs];
  if (!was || !is) return false;
  const isFromSameFile = (name: string): boolean =>
    now.files?.[name] !== undefined && now.files[name] === then.files?.[name];
  return [...(sentVariables ?? Object.keys({ ...was, ...is })), "messages"].every(
    (name) => was[name] === is[name] || isFromSameFile(name),
  );
}

/** By the old id. A case is known under a new one where it alone, on each side, has its input. */
function renamedCases(stored: readonly CaseEntry[], today: Snapshot): Map<string, CaseEntry> {
  const inputOf = ({ inputs = {}, files }: CaseEntry): string => {
    const names = [...(today.config.sentVariables ?? Object.keys(inputs).sort()), "messages"];
    return names.flatMap((name) => (inputs[name] ? `${name}=${files?.[name] ?? inputs[name]}` : [])).join();
  };
  const present = new Map(today.cases.map((entry) => [entry.id, entry]));
  const isInPlace = (then: CaseEntry): boolean =>
    present.has(then.id) && hasSameInput(then, present.get(then.id)!, today.config.sentVariables);
  const inPlace = stored.filter(isInPlace);
  const come = Map.groupBy(withoutIdsOf(inPlace, today.cases), inputOf);
  const pairs = [...Map.groupBy(withoutIdsOf(inPlace, stored), inputOf)].flatMap(([input, gone]) => {
    const found = come.get(input) ?? [];
    return input !== "" && gone.length === 1 && found.length === 1 ? [[gone[0]!.id, found[0]!] as const] : [];
  });
  return new Map(pairs);
}

export function withoutIdsOf(others: readonly CaseEntry[], cases: readonly CaseEntry[]): CaseEntry[] {
  const ids = new Set(others.map(({ id }) => id));
  return cases.filter(({ id }) => !ids.has(id));
}
