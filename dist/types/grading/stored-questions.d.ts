import { type Judge, type Question } from "../judges/judge.ts";
import type { Suite } from "../suite/suite.ts";
import type { Sample } from "../evidence/records.ts";
import type { Samples } from "../evidence/samples.ts";
/** Reads what a stored sample's rubrics ask about it. */
export declare function questionReader(suite: Suite): (sample: Sample) => Question[];
/** Up to `most` different stored outputs for each family, picked by hash so that the choice is repeatable. */
export declare function storedQuestions(suite: Suite, judge: Judge, most: number, samples: Samples | undefined): Promise<Question[]>;
