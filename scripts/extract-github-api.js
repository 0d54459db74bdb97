// Keeps the operations that the Action uses from GitHub's published API description, for the fake GitHub.
// node scripts/extract-github-api.js PATH/TO/@octokit/openapi
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const USED =
  /^(issues\/(list-comments|(create|update|delete)-comment|list-for-repo|create|update)|pulls\/(get|list|create|update|list-files)|repos\/(get-content|get-collaborator-permission-level|compare-commits-with-basehead)|git\/((get|create|update|delete)-ref|(get|create)-commit|create-(tree|blob)))$/;
const read = (path) => readFileSync(join(process.argv[2], path), "utf8");
const jsonSchemaOf = (part) => part?.content?.["application/json"]?.schema;

const operations = Object.entries(JSON.parse(read("generated/api.github.com.deref.json")).paths).flatMap(
  ([path, methods]) =>
    Object.entries(methods)
      .filter(([, { operationId }]) => USED.test(operationId))
      .map(([method, { operationId, parameters, requestBody, responses }]) => {
        const status = Object.keys(responses).find((code) => code.startsWith("2"));
        const query = parameters.filter((parameter) => parameter.in === "query").map(({ name }) => name);
        return {
          id: operationId,
          method,
          path,
          query,
          request: jsonSchemaOf(requestBody),
          status: Number(status),
          response: jsonSchemaOf(responses[status]),
        };
      }),
);

/** Drops prose, and the OpenAPI keywords that are not JSON Schema. */
function lean(key, value) {
  if (typeof value !== "object" || value === null || Array.isArray(value) || key === "properties")
    return value;
  const isKept = (name) =>
    !/^(x-|description$|examples?$|title$|discriminator$)/.test(name) &&
    (name !== "nullable" || "type" in value);
  return Object.fromEntries(Object.entries(value).filter(([name]) => isKept(name)));
}

const source = `@octokit/openapi ${JSON.parse(read("package.json")).version}`;
writeFileSync(
  new URL("../test/fixtures/github-api.json", import.meta.url),
  `${JSON.stringify({ source, licence: read("LICENSE"), operations }, lean)}\n`,
);
