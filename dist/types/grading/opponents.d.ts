import type { Exchange } from "../model/case.ts";
import { type Grade } from "../model/verdict.ts";
import type { Case } from "../suite/cases.ts";
import type { Suite } from "../suite/suite.ts";
import type { Evidence } from "../evidence/evidence.ts";
type Opponent = NonNullable<Exchange["opponent"]>;
export declare function hasPreference({ rubrics }: Pick<Case, "rubrics">): boolean;
export declare class Opponents {
    #private;
    /** Undefined where the suite has no such check. */
    static of(suite: Suite, side: Pick<Evidence, "cases" | "samples"> | undefined): Promise<Opponents | undefined>;
    /** Another one each time, so that one lucky reply decides nothing. A stored sample meets the one that it met before. */
    next(id: string, before?: Grade): Opponent | undefined;
    at(id: string, index: number): Opponent | undefined;
}
export {};
