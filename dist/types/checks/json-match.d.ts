import { type CaseData } from "../model/case.ts";
import { type Observation } from "./check.ts";
export declare const NOT_JSON: Observation;
/** A check's reference, in which the values that had no way to state their type are marked so. */
export declare function typedReference(template: unknown, item: CaseData): unknown;
export declare function observeJson(subject: unknown, wanted: unknown, isSubset: boolean): Observation;
/** The first few places where a value differs, each as `with: expected Ana, got Anna`. */
export declare function differencesFrom(wanted: unknown, value: unknown, isSubset: boolean, matches?: (wanted: unknown, actual: unknown) => boolean | undefined): string[];
