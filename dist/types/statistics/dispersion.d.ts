/**
 * Whether values vary more between three batches than independent draws would. `strata[i][j]` holds the values of
 * stratum i in batch j. Either whole batches differ, or single strata swing too far from batch to batch.
 */
export declare function isOverdispersed(strata: readonly (readonly number[])[][], alpha: number): boolean;
