/** A module of its own, so that only suites with a JSON Schema pay for loading Ajv. */
import { Ajv } from "ajv";
/** Other unknown keywords stay errors: a misspelt `required` would let every reply through. */
export declare function ajvFor(schema: Record<string, unknown>): Ajv;
