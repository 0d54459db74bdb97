/** A module of its own, so that only suites with a JSON Schema pay for loading Ajv. */
import { Ajv } from "ajv";
export declare function createAjv(isDraft7: boolean): Ajv;
