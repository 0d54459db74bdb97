import { type Reading } from "./candidates.ts";
type Scale = readonly [low: number, high: number];
/** `threshold` is the score that the check asks for. */
export declare function readScore(reply: string, scale: Scale, judged: string, threshold: number): Reading;
export {};
