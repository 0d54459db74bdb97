/** A module of its own, so that only suites with a JSON Schema pay for loading Ajv. */
import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { isStructured } from "../common/values.ts";
import { didYouMean } from "../common/words.ts";
import formats from "ajv-formats";

/** Keywords that OpenAPI, editors and providers add, and that ask nothing of a value. */
const ANNOTATIONS =
  /^(x-.*|example|externalDocs|xml|discriminator|propertyOrdering|markdownDescription|enumNames|enumDescriptions|errorMessage|strict|name|version)$/;

/** They only check schemas. Each first has to compile its draft's own schema, which is too slow to do for every check. */
const [DRAFT_7, DRAFT_2020] = [new Ajv(), new Ajv2020()];

/** Other unknown keywords stay errors: a misspelt `required` would let every reply through. */
export function ajvFor(schema: Record<string, unknown>): Ajv {
  const fields = fieldsIn(schema);
  const isDraft7 =
    /draft-0[467]/.test(String(schema.$schema)) ||
    fields.some(([key, value]) => key === "items" && Array.isArray(value));
  const options = {
    strictTypes: false,
    validateSchema: false,
    strictTuples: false,
    multipleOfPrecision: 9,
    code: { regExp: pattern },
  };
  const ajv = isDraft7 ? new Ajv(options) : new Ajv2020(options);
  const { $schema: _version, ...rules } = schema;
  void (isDraft7 ? DRAFT_7 : DRAFT_2020).validateSchema(rules, true);
  formats.default(ajv);
  const known = Object.keys(ajv.formats);
  for (const [key, value] of fields) {
    if (ANNOTATIONS.test(key) && /^[\w:-]+$/.test(key) && !ajv.RULES.keywords[key]) ajv.addKeyword(key);
    if (key === "format" && typeof value === "string" && !didYouMean(value, known))
      ajv.addFormat(value, true);
  }
  return ajv;
}

function fieldsIn(value: unknown): [string, unknown][] {
  return isStructured(value)
    ? Object.entries(value as object).flatMap(([key, item]: [string, unknown]) => [
        [key, item],
        ...fieldsIn(item),
      ])
    : [];
}

/** JavaScript's Unicode mode refuses escapes that every other language takes, such as `\-`. */
const pattern = Object.assign(
  (source: string, flags: string) =>
    new RegExp(source, /\\[^\w\\^$.*+?()[\]{}|/]/.test(source) && !/\\p\{/i.test(source) ? "" : flags),
  { code: "pattern" },
);
