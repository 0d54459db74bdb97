/** Each API takes only some of JSON Schema for structured output. */
import { asText, isRecord, mapValues } from "../../common/values.ts";

const NOT_IN_STRICT_MODE = [
  "oneOf",
  "allOf",
  "not",
  "if",
  "uniqueItems",
  "contains",
  "patternProperties",
  "propertyNames",
  "dependentRequired",
  "dependentSchemas",
  "prefixItems",
  "minProperties",
  "maxProperties",
];

/** OpenAI enforces a schema only in strict mode. */
export function openAiSchema(schema: Record<string, unknown>): Record<string, unknown> {
  return { name: "reply", schema, strict: isObjectSchema(schema) && fitsStrictMode(schema) };
}

function isObjectSchema({ type, properties }: Record<string, unknown>): boolean {
  return [type].flat().includes("object") || properties !== undefined;
}

/** Every object in it must be closed, and must require all of its properties. */
function fitsStrictMode(schema: unknown): boolean {
  if (!isRecord(schema)) return true;
  const {
    properties = {},
    required,
    additionalProperties,
    items,
    anyOf,
    $defs = {},
    definitions = {},
  } = schema;
  const isClosed =
    additionalProperties === false &&
    Object.keys(Object(properties)).every((name) => [required].flat().includes(name));
  const inner = [
    items,
    anyOf,
    ...[properties, $defs, definitions].map((named) => Object.values(Object(named))),
  ].flat();
  return (
    (!isObjectSchema(schema) || isClosed) &&
    !NOT_IN_STRICT_MODE.some((keyword) => keyword in schema) &&
    inner.every(fitsStrictMode)
  );
}

const CLAUDE_KEYWORDS = ["type", "enum", "const", "required", "title", "description", "$ref"];
const CLAUDE_FORMATS = /^(date-time|time|date|duration|email|hostname|uri|ipv4|ipv6|uuid)$/;

/** Claude wants every object closed, and refuses limits such as `minimum`. Those are told to it in the description. */
export function claudeSchema(schema: unknown): unknown {
  if (!isRecord(schema)) return schema;
  const kept: Record<string, unknown> = isObjectSchema(schema) ? { additionalProperties: false } : {};
  const described: string[] = [];
  for (const [keyword, value] of Object.entries(schema)) {
    if (["properties", "$defs", "definitions"].includes(keyword) && isRecord(value))
      kept[keyword] = mapValues(value, claudeSchema);
    else if (/^(any|one|all)Of$/.test(keyword) && Array.isArray(value))
      kept[keyword.replace("one", "any")] = value.map(claudeSchema);
    else if (keyword === "items") kept.items = claudeSchema(value);
    else if (
      CLAUDE_KEYWORDS.includes(keyword) ||
      (keyword === "format" && CLAUDE_FORMATS.test(asText(value))) ||
      (keyword === "minItems" && Number(value) <= 1)
    )
      kept[keyword] = value;
    else if (keyword !== "additionalProperties" && keyword !== "$schema")
      described.push(`${keyword}: ${JSON.stringify(value)}`);
  }
  if (described.length > 0)
    kept.description = `${asText(kept.description)}\n\n{${described.join(", ")}}`.trimStart();
  return kept;
}
