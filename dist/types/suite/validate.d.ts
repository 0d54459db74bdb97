import { type Case } from "./cases.ts";
import type { Check } from "./checks.ts";
import type { Judge, Suite } from "./suite.ts";
type Path = (string | number)[];
export declare function validateSuite(suite: Suite, placeOf: (path: Path) => string): void;
/** Every check that some sampled case uses, once each. */
export declare function allChecks(suite: Suite): Check[];
/** The variables of a judge's prompt that come from the rubric and the reply, not from the case. */
export declare const FROM_REPLY: RegExp;
/** A judge, then the judges that it falls back to. */
export declare function judgeChain(judge: Judge, judges: Suite["judges"]): Judge[];
/** What checks and judges may ask for. Unlike the target, they see `expected`. */
export declare function caseVariables(item: Pick<Case, "id" | "vars" | "expected">): Record<string, unknown>;
export {};
