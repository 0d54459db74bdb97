import { type CaseScore } from "../gate/moved-cases.ts";
import { type Gate } from "../gate/gates.ts";
import type { Run } from "../evidence/run.ts";
export interface Noise {
    /** The cases whose score differs between the runs, the largest swing first. */
    unsteady: {
        id: string;
        runs: CaseScore[];
        swing: number;
        agreement: number;
    }[];
    largestSwing: number;
    /** The `caseTolerance` that follows: the largest swing plus one sample. It is no advice for a suite that is too noisy. */
    caseTolerance: number;
    passRate: {
        runs: (number | null)[];
        spread: number;
    };
    smallestDrop: number;
    /** Set where the suite is too noisy to gate: either of these would mend it. */
    tooNoisy?: {
        samples: number | null;
        cases: number | null;
    };
    boundsWithinNoise: (Pick<Gate, "metric" | "family" | "check" | "floor" | "ceiling"> & {
        value: number;
        isCrossed: boolean;
    })[];
    /** The runs differ by more than their samples explain. */
    isBursty: boolean;
    /** Standard deviations of a judged score. `judge` is null where each output was judged once. */
    judged: {
        check: string;
        system: number;
        judge: number | null;
        sampleMore?: "system" | "judge";
    }[];
}
export declare function noiseOf(runs: readonly Run[]): Noise;
