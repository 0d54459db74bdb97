import type { CheckOf } from "../../suite/checks.ts";
import { type Observation } from "./built-in.ts";
/** A reply that breaks its format is malformed, not wrong. */
export declare function jsonSchemaCheck(check: CheckOf<"json-schema">): Promise<(subject: unknown) => Observation>;
