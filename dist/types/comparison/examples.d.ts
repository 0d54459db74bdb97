import type { ComparedSide } from "../run/compared.ts";
import type { Comparison, Departure, Example } from "./comparison.ts";
import type { MovedCase } from "./movement.ts";
/** For each side, the reply that best shows the way the case moved. */
export declare function examplesOf(moved: readonly MovedCase[], [before, now]: readonly ComparedSide[]): Promise<Comparison["examples"]>;
/** The first step with another tool; or where the tools are the same, the first with other arguments. */
export declare function departureOf(before?: Pick<Example, "steps">, now?: Pick<Example, "steps">): Departure | undefined;
