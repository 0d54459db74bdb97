import type { Side } from "../run/compared.ts";
import { type Baseline } from "./format.ts";
/** Each as a few words. Empty where the new one is no worse, beyond noise. `before` must be under today's checks. */
export declare function givenUp(before: Side, next: Baseline): string[];
export declare function noteProblem(losses: readonly string[], note: string | undefined): string | undefined;
