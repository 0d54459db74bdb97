/** A quantile of Student's t distribution, by its Cornish-Fisher expansion. At 0.975 it is within 1% from 4 degrees on. */
export declare function studentQuantile(chance: number, degrees: number): number;
