import type { Against } from "../comparison/conclude.ts";
import { Run } from "../run/run.ts";
import type { Session } from "../run/session.ts";
import { type Baseline } from "./format.ts";
export declare function asAgainst({ suite, today }: Session, against: Baseline | Run | undefined): Against | undefined;
