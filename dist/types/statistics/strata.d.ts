export interface Stratum {
    before: readonly number[];
    after: readonly number[];
}
/** How far the mean fell. It is negative for a rise. */
export declare function fallOf({ before, after }: Stratum): number;
export declare function meanFallOf(strata: readonly Stratum[]): number;
/** The standard error of the fall, if both sides come from one distribution. */
export declare function standardErrorOf({ before, after }: Stratum): number;
/** Turns a rise into a fall, for the tests that look only for falls. */
export declare function negated<Given extends Stratum>(stratum: Given): Given;
