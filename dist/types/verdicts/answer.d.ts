import type { SuiteConfig } from "../suite/suite-schema.ts";
/** JSON from a model: strictly first, and only then from inside a code fence. Nothing is repaired. */
export declare function jsonIn(text: string): unknown;
/** The part of an output that the suite calls the answer, or why there is none. */
export declare function answerReader(answer: SuiteConfig["answer"]): (output: string) => {
    value: unknown;
} | string;
/** Trimmed, and with one spelling for each accented letter and line end. */
export declare function plainText(value: unknown, ignoreCase: boolean): string;
export declare function isPositive(label: unknown, positive: string | undefined): boolean;
