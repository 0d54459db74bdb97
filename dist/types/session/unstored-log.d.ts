import type { Sample } from "../evidence/records.ts";
import { RunLog } from "../evidence/run.ts";
import type { Session } from "./session.ts";
/** A run of which nothing is kept but its tally. */
export declare function unstoredLog({ suite, today, now }: Pick<Session, "suite" | "today" | "now">, onSample?: (sample: Sample) => void): RunLog;
