import type { Comparison } from "../comparison/comparison.ts";
export declare function reuseLine({ reused, run }: Comparison): string;
export declare function keptLine(kept: number | undefined): string | undefined;
