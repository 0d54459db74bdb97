import { Grading } from "../grading/grading.ts";
import type { Session } from "../session/session.ts";
import type { FrozenConfig } from "../evidence/snapshot.ts";
import { type FeatureText } from "./feature-texts.ts";
export interface PromptLine {
    file: string;
    line: number;
    text: string;
}
export interface AblatedLine extends PromptLine {
    status: "guarded" | "unguarded" | "undecided";
    /** Those that noticed, where single cases did. */
    cases?: string[];
    /** The smallest drop in the pass rate that would have shown. One steady case that breaks shows too. */
    smallestDrop?: number;
    /** Set on an unguarded line if cases did better without it. */
    isHarmful?: boolean;
    /** Why it is undecided. */
    why?: string;
}
export interface Ablation {
    suite: string;
    lines: AblatedLine[];
    calls: number;
    costUsd: number | null;
}
export interface AblationPlan {
    lines: number;
    /** Before the closer look at cases that seem to notice. */
    calls: number;
    costUsd: number | null;
}
interface Candidate extends PromptLine {
    source: FeatureText;
    index: number;
}
/** The lines that `approved` lacks, or with none given, every line. */
export declare function linesToAblate({ suite, today }: Session, approved: FrozenConfig | undefined): Candidate[];
export declare function ablationPlan({ suite }: Session, lines: number, costOfSample: number | null): AblationPlan;
export declare function ablateLines(grading: Grading, candidates: readonly Candidate[]): Promise<Ablation>;
export {};
