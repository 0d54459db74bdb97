import type { SampleResult } from "../../evidence/records.ts";
import type { Rules } from "../../evidence/snapshot.ts";
import type { Gate } from "../gates.ts";
import { type Pair } from "../pairs.ts";
/** A feature must not look better by giving no answer to the cases that it would get wrong. */
export declare function unansweredCasesProblem(pairs: readonly Pair[], rules: Rules, gates: readonly Gate[]): string | undefined;
/** An edited case is not compared, so one change could break a case and edit it. `beforeEdit` has its old results. */
export declare function editedCasesProblem(pairs: readonly Pair[], rules: Rules, beforeEdit: ReadonlyMap<string, readonly SampleResult[]>): string | undefined;
