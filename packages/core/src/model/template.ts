import { Attachment } from "../common/attachment.ts";
import { asText, mapStrings, unique, valueAt, wholePhrases } from "../common/values.ts";
import { attachmentsIn, mapAttachments } from "./attachments.ts";

export type Variables = Readonly<Record<string, unknown>>;

/**
 * `{{name}}`, `{{name.part}}` or `{{name[0]}}`. A backslash before it keeps it literal. Another tool's
 * `{{name | filter}}` is taken for a name too, so that it is refused and not sent as it stands.
 */
const PLACEHOLDER =
  /(\\?)\{\{\s*([\p{L}_](?:(?:[\p{L}\p{M}\p{N}_ .[\]-]|(?<=\[)\*){0,80}[\p{L}\p{M}\p{N}_\]])?(?: ?\|[^{}\n]{0,80}?)?)\s*\}\}/gu;
const LONE_PLACEHOLDER = new RegExp(`^${PLACEHOLDER.source}$`, "u");

/** A tag of Jinja, Nunjucks, Liquid, Handlebars or Go, or an expression in braces. A backslash before it keeps it. */
const FOREIGN_TAG = /(\\?)(\{%[^\n]{0,200}?%\}|\{\{[^{}\n"][^{}\n]{0,200}\}\})/g;
const PLACEHOLDER_OR_ESCAPED_TAG = new RegExp(`${PLACEHOLDER.source}|\\\\(?=\\{%|\\{\\{[#^/])`, "gu");

/** The first tag of another tool's template language that names one of these variables. */
export function foreignTagIn(template: string, variables: readonly string[]): string | undefined {
  if (variables.length === 0) return undefined;
  const names = wholePhrases(variables);
  const tags = [...template.replace(PLACEHOLDER, "").matchAll(FOREIGN_TAG)].flatMap(
    ([, escaped, tag = ""]) => (escaped ? [] : tag),
  );
  const tripled = template.match(/\{\{\{ ?\w+ ?\}\}\}(?!\})/g) ?? [];
  return [...tags, ...tripled].find((tag) => names.test(tag));
}

/** The first `{name}` or `${name}`, as Python and JavaScript write a variable. */
export function singleBracesIn(template: string, variables: readonly string[]): string | undefined {
  return [...template.matchAll(/(?<![{\\])\$?\{(\w+)\}(?!\})/g)].find(([, name = ""]) =>
    variables.includes(name),
  )?.[0];
}

export function lookUp(variables: Variables, name: string): unknown {
  if (Object.hasOwn(variables, name)) return variables[name];
  const files = name.endsWith(".base64") && lookUp(variables, name.slice(0, -".base64".length));
  return isFiles(files) ? mapAttachments(files, ({ base64 }) => base64) : valueAt(variables, name);
}

/** Whether a value is one image or PDF, or a list of nothing else. */
function isFiles(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 && value.every(isFiles) : value instanceof Attachment;
}

/** A value as a text shows it, with a marker in place of each file. */
function filledText(value: unknown): string {
  if (typeof value === "string") return value;
  const markerOf = ({ marker }: Attachment): string => marker;
  return isFiles(value)
    ? attachmentsIn(value).map(markerOf).join("\n")
    : asText(mapAttachments(value, markerOf));
}

/** The variables that these placeholders may read: `a.b` is one of that name, or a part of `a`. */
export function variablesBehind(placeholders: readonly string[]): string[] {
  return unique(placeholders.flatMap((name) => [name, name.split(/[.[]/)[0]!])).sort();
}

/** The names that a text, or any text inside a JSON value, asks for. */
export function placeholdersIn(template: unknown): string[] {
  const names = new Set<string>();
  mapStrings(template, (text) => {
    for (const [, escaped, name] of text.matchAll(PLACEHOLDER)) if (!escaped && name) names.add(name);
  });
  return [...names];
}

/** Fills in one pass, so a value that itself holds `{{…}}` stays as it is. Objects become JSON. */
export function fill(
  template: string,
  variables: Variables,
  encode = (text: string): string => text,
): string {
  return template.replace(PLACEHOLDER_OR_ESCAPED_TAG, (whole, escaped: string, name?: string) =>
    escaped || name === undefined ? whole.slice(1) : encode(filledText(lookUp(variables, name))),
  );
}

/** Fills every text in a JSON value. A lone `"{{name}}"` keeps the type of its variable. */
export function fillValue(
  template: unknown,
  variables: Variables,
  encode?: (text: string) => string,
): unknown {
  return mapStrings(template, (text) => {
    const [, escaped, name] = LONE_PLACEHOLDER.exec(text) ?? [];
    return name && !escaped ? lookUp(variables, name) : fill(text, variables, encode);
  });
}

/** A template that fills to this very text. */
export function withoutFilling(text: string): string {
  return text.replace(PLACEHOLDER, (whole, escaped: string) => (escaped ? whole : `\\${whole}`));
}
