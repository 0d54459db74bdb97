import { type Check, type CheckOf } from "../../suite/checks.ts";
import { type Variables } from "../../suite/template.ts";
/** What a check saw, before `not` and the threshold are applied. */
export type Observation = {
    holds: boolean;
    score?: number;
    reason?: string;
} | {
    score: number;
    holds?: undefined;
    reason?: string;
} | {
    status: "malformed" | "unjudged";
    reason: string;
};
export type BuiltInCheck = Exclude<Check, {
    type: "custom" | "rubric" | "refusal" | "json-schema";
}>;
export declare const NOT_JSON: Observation;
/** What a check compares a case's replies with. */
export declare function referenceOf(check: Check, variables: Variables): unknown;
export declare function observe(check: BuiltInCheck, subject: unknown, reference: unknown): Observation;
/** A list for `any` and `all` may come from a spreadsheet's cell, as a JSON array. */
export declare function needlesOf(check: CheckOf<"contains">, reference: unknown): string[];
export declare function asJson(value: unknown): unknown;
/** A plain number, with commas allowed only between thousands. */
export declare function numberIn(value: unknown): number | undefined;
