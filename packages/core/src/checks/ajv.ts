/** A module of its own, so that only suites with a JSON Schema pay for loading Ajv. */
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";

export function createAjv(isDraft7: boolean): Ajv {
  // Unknown keywords stay errors: a misspelt `required` would let every reply through.
  const options = { strictTypes: false, strictTuples: false, multipleOfPrecision: 9 };
  const ajv = isDraft7 ? new Ajv(options) : new Ajv2020(options);
  formats.default(ajv);
  return ajv;
}
