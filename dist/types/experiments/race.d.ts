import { type Compared } from "../evidence/compared.ts";
import { type Evidence } from "../evidence/evidence.ts";
import { type Sample } from "../evidence/records.ts";
import type { GateResult } from "../gate/result.ts";
import type { Grading } from "../grading/grading.ts";
import { type Feature } from "../suite/prompts.ts";
export type VariantVerdict = "better" | "as-good" | "worse" | "unclear";
export interface RacedVariant {
    name: string;
    verdict: VariantVerdict;
    /** With unusable replies counted as wrong, and its 95% interval. */
    passRate: number | null;
    interval?: [low: number, high: number];
    /** The means for one sample. */
    costUsd: number | null;
    latencyMs: number | null;
    calls: number;
    /** The cases that moved against the baseline. */
    cases: Record<"worse" | "better", string[]>;
    /** The gate that it failed or could not settle. */
    gate?: Pick<GateResult, "metric" | "check"> & {
        family?: string;
    };
    /** Why it could not be sampled to the end. */
    problem?: string;
    isConfirmed?: boolean;
}
export interface RaceResult {
    suite: string;
    margin: number;
    /** What they were held against: the baseline, or the suite as it stands. */
    against: Pick<RacedVariant, "passRate" | "costUsd" | "latencyMs"> & {
        isBaseline: boolean;
    };
    variants: RacedVariant[];
    /** The name of the cheapest that is still good. */
    cheapest: string | null;
    calls: number;
    costUsd: number | null;
    /** For `toRacePage`. It is a function, so that it stays out of the JSON. */
    evidence: () => Compared;
}
export interface RaceSettings {
    margin: number;
    /** The baseline under today's checks. Without one, the suite as it stands is sampled. */
    baseline?: Evidence;
    onSample?: (variant: string | undefined, sample: Sample) => void;
}
export declare function raceVariants(grading: Grading, variants: Record<string, Feature>, { margin, baseline, onSample }: RaceSettings): Promise<RaceResult>;
