import { type Validation } from "../sampling/plan.ts";
import type { Suite } from "../suite/suite.ts";
import { type Options } from "./session.ts";
/** Loads all that a run would load, and makes no paid call. */
export declare function validate(suite: Suite, options?: Options): Promise<Validation>;
/** Throws for the first variable that a run would miss. */
export declare function requireKeys(suite: Suite, { env }: Options): void;
