import { type Judge } from "../judges/judge.ts";
import type { Question } from "../judges/panel.ts";
import type { Suite } from "../suite/suite.ts";
import type { Samples } from "./samples.ts";
/** Up to `most` different stored outputs for each family, picked by hash so that the choice is repeatable. */
export declare function storedQuestions(suite: Suite, judge: Judge, most: number, samples: Samples | undefined): Promise<Question[]>;
