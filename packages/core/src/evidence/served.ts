import * as z from "zod";

/** The revisions that really answered, which can change under one model name. */
export const servedSchema = z.object({
  target: z.array(z.string()),
  fingerprints: z.array(z.string()),
  judges: z.record(z.string(), z.array(z.string())),
  /** The ways in which version 0.2 would have misread some of the replies. */
  misreadings: z.array(z.string()).optional(),
});
export type Served = z.output<typeof servedSchema>;

/** Bounds what an app that puts a request id in its model name can make us keep. */
const MOST_DISTINCT = 20;

export function remember(names: string[], name: string | undefined): void {
  if (name === undefined || names.includes(name) || names.length >= MOST_DISTINCT) return;
  names.push(name);
  names.sort();
}

export function joinServed(all: readonly Served[]): Served {
  const joined: Served = { target: [], fingerprints: [], judges: {} };
  for (const { target, fingerprints, judges, misreadings = [] } of all) {
    for (const misreading of misreadings) remember((joined.misreadings ??= []), misreading);
    for (const model of target) remember(joined.target, model);
    for (const fingerprint of fingerprints) remember(joined.fingerprints, fingerprint);
    for (const [name, models] of Object.entries(judges)) {
      for (const model of models) remember((joined.judges[name] ??= []), model);
    }
  }
  return joined;
}

/** Only a revision that is new counts: a short run may meet just one of several that the baseline met. */
export function isServedAnew(before: readonly string[] = [], after: readonly string[] = []): boolean {
  return before.length > 0 && after.some((model) => !before.includes(model));
}

/** The judges that answer as another revision now, under whatever name. */
export function judgesServedAnew(before: Served, after: Served): string[] {
  return Object.keys(after.judges).filter((name) => isServedAnew(before.judges[name], after.judges[name]));
}
