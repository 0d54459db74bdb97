import { messageOf, StillgoodError } from "../../common/errors.ts";
import { quote } from "../../common/words.ts";
import type { CheckOf } from "../../suite/checks.ts";
import { jsonIn } from "../answer.ts";
import { NOT_JSON, type Observation } from "./built-in.ts";

type Validator = (value: unknown) => string | undefined;

/** A reply that breaks its format is malformed, not wrong. */
export async function jsonSchemaCheck(
  check: CheckOf<"json-schema">,
): Promise<(subject: unknown) => Observation> {
  const problemWith = check.jsonSchema && (await compile(check.jsonSchema, check.id));
  return (subject) => {
    const value = typeof subject === "string" ? jsonIn(subject) : subject;
    if (value === undefined) return NOT_JSON;
    const problem = problemWith?.(value);
    if (problem !== undefined && !check.not) return { status: "malformed", reason: problem };
    return { holds: problem === undefined, reason: "to fit the schema" };
  };
}

async function compile({ $schema, ...schema }: Record<string, unknown>, id: string): Promise<Validator> {
  const { createAjv } = await import("./ajv.ts");
  const ajv = createAjv(/draft-0[467]/.test(String($schema)));
  try {
    const validate = ajv.compile(schema);
    return (value) => (validate(value) ? undefined : ajv.errorsText(validate.errors, { dataVar: "reply" }));
  } catch (error) {
    throw new StillgoodError(
      "bad-suite",
      `The schema of the check ${quote(id)} is not valid: ${messageOf(error)}.`,
    );
  }
}
