/** GitHub's published description of the operations that the Action uses. */
import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import formats from "ajv-formats";

const { operations } = JSON.parse(
  readFileSync(new URL("../fixtures/github-api.json", import.meta.url), "utf8"),
);
const ajv = formats(new Ajv({ strict: false, validateSchema: false, logger: false }));
const FILLERS = {
  uri: "https://example.com/",
  "date-time": "2027-01-01T00:00:00Z",
  email: "someone@example.com",
};

const text = { type: "string" };
const objectOf = (properties, required) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});
const oid = { type: "string", pattern: "^[0-9a-f]{40}$" };
const refUpdate = objectOf(
  { name: { type: "string", pattern: "^refs/" }, beforeOid: oid, afterOid: oid, force: { type: "boolean" } },
  ["name", "afterOid"],
);

/** `UpdateRefsInput` of the GraphQL schema. */
export const UPDATE_REFS_INPUT = objectOf(
  { repositoryId: text, clientMutationId: text, refUpdates: { type: "array", items: refUpdate } },
  ["repositoryId", "refUpdates"],
);

/** The operation that a request is for, with the parameters in its path. */
export function operationFor(method, pathname) {
  for (const operation of operations.filter((one) => one.method === method.toLowerCase())) {
    const pattern = operation.path.replace(
      /\{(\w+)\}/g,
      (_, name) => `(?<${name}>${["ref", "path"].includes(name) ? ".+" : "[^/]+"})`,
    );
    const found = new RegExp(`^${pattern}$`).exec(pathname);
    if (found)
      return {
        ...operation,
        parameters: Object.fromEntries(
          Object.entries(found.groups).map(([name, value]) => [name, decodeURIComponent(value)]),
        ),
      };
  }
  return undefined;
}

export function problemWith(schema, value) {
  return ajv.validate(schema, value) ? undefined : ajv.errorsText();
}

export function requestProblem({ query, request }, searchParams, body) {
  const unknown = [...searchParams.keys()].find((name) => !query.includes(name));
  if (unknown) return `unknown parameter ${unknown}`;
  return request && problemWith({ ...request, additionalProperties: false }, body);
}

/** What the fake knows, with every other required field filled in. */
export function completed(schema, known) {
  const shape = schema.oneOf?.[0] ?? schema.anyOf?.[0] ?? schema.allOf?.[0] ?? schema;
  if (shape.type === "array") return (known ?? []).map((item) => completed(shape.items, item));
  if (known === null || (known !== undefined && typeof known !== "object")) return known;
  if (shape.enum) return shape.enum[0];
  if (shape.type === "string") return FILLERS[shape.format] ?? "x";
  if (shape.type === "boolean") return false;
  if (shape.type === "integer" || shape.type === "number") return 1;
  const names = new Set([...(shape.required ?? []), ...Object.keys(known ?? {})]);
  return Object.fromEntries(
    [...names].map((name) => [name, completed(shape.properties?.[name] ?? {}, known?.[name])]),
  );
}
