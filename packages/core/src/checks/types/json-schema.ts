import { messageOf, StillgoodError } from "../../common/errors.ts";
import { objectSource } from "../../common/schema.ts";
import { timeLimited } from "../../common/time-limit.ts";
import { hasSpelling, toJson, tryJson } from "../../common/values.ts";
import { quote } from "../../common/words.ts";
import { jsonIn, unwrappedSchema } from "../../model/json-text.ts";
import { checkType } from "../check.ts";
import { NOT_JSON } from "../json-match.ts";

type Validator = (value: unknown) => string | undefined;

/** A reply that breaks its format is malformed, not wrong. */
export const jsonSchemaCheck = checkType(
  "json-schema",
  { schema: objectSource.optional() },
  (config, files) => {
    const schema = config.schema === undefined ? undefined : files.object(config.schema);
    return {
      looksAt: "output",
      contents: { schema },
      async open(_, { id, not }) {
        const problemWith = schema && (await compile(unwrappedSchema(schema), id));
        return ({ subject }) => {
          const value = typeof subject === "string" ? jsonIn(subject) : subject;
          if (value === undefined) return NOT_JSON;
          const problem = problemWith?.(withOrdinaryNumbers(value));
          if (problem !== undefined && !not) return { status: "malformed", reason: problem };
          return { holds: problem === undefined, expected: "to fit the schema" };
        };
      },
    };
  },
);

/** A schema asks only whether a long number is a number. */
function withOrdinaryNumbers(value: unknown): unknown {
  return hasSpelling(value) ? tryJson(toJson(value)) : value;
}

async function compile(schema: Record<string, unknown>, id: string): Promise<Validator> {
  const { ajvFor } = await import("../ajv.ts");
  const { $schema: _version, ...rules } = schema;
  try {
    const ajv = ajvFor(schema);
    const validate = ajv.compile(rules);
    const inTime = timeLimited("a pattern in the schema");
    const fits = JSON.stringify(schema).includes('"pattern')
      ? (value: unknown) => inTime(() => validate(value))
      : validate;
    return (value) => (fits(value) ? undefined : ajv.errorsText(validate.errors, { dataVar: "reply" }));
  } catch (error) {
    throw new StillgoodError(
      "bad-suite",
      `The schema of the check ${quote(id)} is not valid: ${messageOf(error)}.`,
    );
  }
}
