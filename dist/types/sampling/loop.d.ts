/** The sampling loop. A check, the control, the search for a cause and a race each tell it what to draw and when to stop. */
import type { SamplesNeeded } from "../evidence/batches.ts";
import type { Sampler } from "./sampler.ts";
export interface Order {
    sampler: Pick<Sampler, "fill">;
    needs: readonly SamplesNeeded[];
    /** What a progress line calls it. */
    stage: string;
}
/** More samples to draw, in this order, or else the result. */
export type Step<Result> = {
    draw: readonly Order[];
} | {
    result: Result;
};
/** `next` looks at the samples so far. It is told how many rounds have been drawn. */
export declare function sampleUntilSettled<Result>(next: (rounds: number) => Step<Result> | Promise<Step<Result>>): Promise<Result>;
