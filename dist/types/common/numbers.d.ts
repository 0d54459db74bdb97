/**
 * Whether `a` is really greater than `b`. Every comparison that decides anything goes through here:
 * the margin is above any float error in our sums and below the gap between any two of our fractions.
 */
export declare function exceeds(a: number, b: number): boolean;
export declare function sum(values: readonly number[]): number;
export declare function mean(values: readonly number[]): number;
export declare function meanOrNull(values: readonly number[]): number | null;
/** The unbiased variance of one list, or of two taken together; 0 for a single value. */
export declare function variance(values: readonly number[], more?: readonly number[]): number;
export declare function count<T>(items: readonly T[], matches: (item: T) => boolean | undefined): number;
/** For stored figures, where trailing float digits would only clutter a diff. */
export declare function rounded(value: number): number;
