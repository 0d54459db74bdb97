import type { Evidence } from "../evidence/evidence.ts";
import type { Comparison, Departure, Example } from "./comparison.ts";
import type { MovedCase } from "../gate/moved-cases.ts";
/** For each side, the reply that best shows the way the case moved. */
export declare function examplesOf(moved: readonly MovedCase[], [before, now]: readonly Evidence[]): Promise<Comparison["examples"]>;
/** The first step with another tool; or where the tools are the same, the first with other arguments. */
export declare function departureOf(before?: Pick<Example, "steps">, now?: Pick<Example, "steps">): Departure | undefined;
