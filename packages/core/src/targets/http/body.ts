/** The body of a request to the user's service, in the form that its `content-type` names. */
import { asText, isRecord, toJson } from "../../common/values.ts";
import { fill, fillValue, type Variables } from "../../model/template.ts";

const FORM = /x-www-form-urlencoded/i;
const MULTIPART = /multipart\/form-data/i;
const DATA_URL = /^data:((?:image|application)\/(\w+));base64,/;

export function contentTypeIn(headers: Readonly<Record<string, string>> = {}): string {
  return (
    Object.entries(headers).findLast(([name]) => /^content-type$/i.test(name))?.[1] ?? "application/json"
  );
}

export function bodyProblem(template: unknown, type: string, method = "POST"): string | undefined {
  if (template === undefined) return undefined;
  if (method === "GET") return "a GET request has no `body`. Put its values in the `url`, or use POST.";
  const isForm = MULTIPART.test(type) || (FORM.test(type) && typeof template !== "string");
  return isForm && !isRecord(template)
    ? 'the `body` of a form must be its fields, as in { question: "{{text}}" }.'
    : undefined;
}

/** A text is sent as it is under any type but JSON, with the values in it escaped for that type. */
export function filledBody(
  template: unknown,
  variables: Variables,
  type: string,
): Promise<Encoded> | Encoded {
  if (typeof template !== "string" || type.includes("json"))
    return encodedBody(fillValue(template, variables), type);
  const escape = FORM.test(type) ? encodeURIComponent : type.includes("xml") ? escapeXml : undefined;
  return { body: fill(template, variables, escape), type };
}

interface Encoded {
  body: string | Buffer<ArrayBuffer>;
  /** With the boundary, for a form in several parts. */
  type: string;
}

export function encodedBody(value: unknown, type: string): Promise<Encoded> | Encoded {
  if (MULTIPART.test(type)) return multipart(fieldsOf(value));
  return { body: FORM.test(type) ? new URLSearchParams(fieldsOf(value)).toString() : toJson(value), type };
}

/** A list repeats its field, as a browser does. An object, or a list of objects, is sent as JSON. */
function fieldsOf(form: unknown): [string, string][] {
  return Object.entries(form as object).flatMap(([name, value]: [string, unknown]) =>
    (Array.isArray(value) && !value.some(isRecord) ? value : [value]).map((one): [string, string] => [
      name,
      asText(one ?? ""),
    ]),
  );
}

/** An image or a PDF is uploaded as a file. */
async function multipart(fields: readonly [string, string][]): Promise<Encoded> {
  const form = new FormData();
  for (const [name, text] of fields) {
    const [start, type, extension] = DATA_URL.exec(text) ?? [];
    if (!start) form.append(name, text);
    else
      form.append(
        name,
        new Blob([Buffer.from(text.slice(start.length), "base64")], { type }),
        `${name}.${extension}`,
      );
  }
  const encoded = new Response(form);
  return { body: Buffer.from(await encoded.arrayBuffer()), type: encoded.headers.get("content-type")! };
}

function escapeXml(text: string): string {
  return text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
