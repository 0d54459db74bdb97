import type { Sample } from "../evidence/records.ts";
import { RunLog } from "../evidence/run.ts";
import { FORMAT } from "../model/format.ts";
import type { Session } from "./session.ts";

/** A run of which nothing is kept but its tally. */
export function unstoredLog(
  { suite, today, now }: Pick<Session, "suite" | "today" | "now">,
  onSample?: (sample: Sample) => void,
): RunLog {
  const header = {
    format: FORMAT,
    id: "none",
    source: "none",
    kind: "check",
    suite: suite.name,
    createdAt: now().toISOString(),
  } as const;
  return new RunLog(header, today, {
    write: (line) => "case" in line && onSample?.(line),
    samples: () => [],
  });
}
