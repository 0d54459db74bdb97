/** The body of a request to any of the APIs, as settings and as texts in the order that the model reads them. */
import { asText, hashOf, isRecord, valueAt } from "../../common/values.ts";
import type { RequestPart } from "../../model/model-call.ts";

export interface ReadRequest {
  settings: Record<string, string>;
  parts: Required<Pick<RequestPart, "role" | "text">>[];
  /** The tool calls whose results it carries. Gemini may give only a name. */
  results: { id?: unknown; name?: unknown }[];
}

const SYSTEM = ["system", "instructions", "systemInstruction", "system_instruction"];
const MESSAGES = ["messages", "input", "contents"];
const TOOLS = /^(tools|functions|toolConfig\.tools)$/;
const FORMAT = /(^|\.)(schema|json_?schema|response_?(json_?)?schema)$/i;
/** Any other text among the settings may be a user's name or a document, and is kept as a hash. */
const PLAIN_SETTING =
  /(^|\.)(model|type|mode|name|version|effort|reasoning_?effort|summary|verbosity|truncation|\w*choice|service_?tier|thinking_?level|response_?mime_?type|category|threshold|prompt\.id|anthropic.\w+|openai-beta|(stop|stop_?sequences|include|modalities)(\.\d+)?)$/i;
const APPS_DATA = /^(metadata|requestMetadata|labels|documents|prompt\.variables|promptVariables)\./;
const CREDENTIAL =
  /(^|\.)headers\.|(key|token|secret|password|authorization|credentials?|connection_?string|url)$/i;

/** Undefined where it is no request to a model, though its path looks like one. */
export function readRequest(body: Record<string, unknown>): ReadRequest | undefined {
  const conversation = MESSAGES.map((key) => body[key]).find((value) => value !== undefined);
  const namesModel = typeof body.model === "string" && (conversation ?? body.prompt) !== undefined;
  if (!namesModel && !Array.isArray(body.messages ?? body.contents) && !body.promptVariables)
    return undefined;

  const read: ReadRequest = { settings: {}, parts: [], results: [] };
  const rest = Object.entries(body).filter(([key]) => !SYSTEM.includes(key) && !MESSAGES.includes(key));
  // The model comes first, and the others by name, whatever order an SDK writes them in.
  rest.sort(([a], [b]) => Number(b === "model") - Number(a === "model") || (a < b ? -1 : 1));
  for (const [key, value] of rest) addSetting(read, key, value);
  for (const key of SYSTEM) addContent(read, "system", body[key]);
  addContent(read, "user", conversation);
  return read;
}

function addSetting(read: ReadRequest, path: string, value: unknown): void {
  if (value === null || value === undefined) return;
  if (TOOLS.test(path) && Array.isArray(value)) addTools(read, value);
  else if (FORMAT.test(path)) addPart(read, "format", definitionLines(value, "schema").join("\n"));
  else if (typeof value === "object")
    for (const [key, item] of Object.entries(value)) addSetting(read, `${path}.${key}`, item);
  else if (APPS_DATA.test(path)) read.settings[path] = hashed(value);
  else if (typeof value !== "string") read.settings[path] = asText(value);
  else if (PLAIN_SETTING.test(path)) read.settings[path] = JSON.stringify(value).slice(1, -1);
  else if (!CREDENTIAL.test(path)) read.settings[path] = hashed(value);
}

function hashed(value: unknown): string {
  return `(hash ${hashOf(value).slice(0, 6)})`;
}

function addTools(read: ReadRequest, tools: readonly unknown[]): void {
  const definitions = tools.flatMap(
    (tool) =>
      valueAt(tool, "functionDeclarations") ?? valueAt(tool, "function") ?? valueAt(tool, "toolSpec") ?? tool,
  );
  const nameOf = (tool: unknown): string =>
    asText(valueAt(tool, "name") ?? valueAt(tool, "type") ?? Object.keys(Object(tool) as object)[0] ?? "");
  for (const tool of definitions) read.settings[`tools.${nameOf(tool)}`] = "offered";
  const lines = definitions.flatMap((tool) =>
    definitionLines({ ...(tool as object), name: undefined }, nameOf(tool)),
  );
  addPart(read, "tools", lines.join("\n"));
}

/** One line of `path: value` for each value, so that an edited description is one changed line. */
function definitionLines(value: unknown, path: string): string[] {
  if (value === undefined || (typeof value === "string" && CREDENTIAL.test(path))) return [];
  if (typeof value !== "object" || value === null)
    return asText(value)
      .split(/\r?\n/)
      .map((line) => `${path}: ${line}`);
  return Object.entries(value).flatMap(([key, item]) =>
    definitionLines(item, Array.isArray(value) ? path : `${path}.${key}`),
  );
}

/** Content is a text, a message, a block, or a list of those. Each API names the same few kinds of block in its own way. */
function addContent(read: ReadRequest, role: string, content: unknown): void {
  if (typeof content === "string") return addPart(read, role, content);
  if (Array.isArray(content)) return content.forEach((item) => addContent(read, role, item));
  if (!isRecord(content)) return;
  const type = asText(content.type ?? "");

  const isResult = content.role === "tool" || /^tool_result$|_call_output$/.test(type);
  const result = isResult ? content : (content.toolResult ?? content.functionResponse);
  if (isRecord(result)) {
    const id = result.tool_call_id ?? result.tool_use_id ?? result.call_id ?? result.toolUseId ?? result.id;
    read.results.push({ id, name: result.name });
    return addContent(read, "result", result.content ?? result.output ?? asText(result.response ?? ""));
  }
  const call = /^(tool_use|function_call)$/.test(type)
    ? content
    : (content.toolUse ?? content.functionCall ?? content.function);
  if (isRecord(call))
    return addPart(
      read,
      "model",
      `${asText(call.name)}(${asText(call.input ?? call.args ?? call.arguments ?? "")})`,
    );
  if (content.role !== undefined || content.parts !== undefined) {
    const own =
      content.role === "model" ? "assistant" : role === "system" ? role : asText(content.role ?? role);
    return addContent(read, own, [content.content ?? content.parts, content.tool_calls]);
  }
  if (content.thought || content.reasoningContent || /thinking|reasoning|item_reference/.test(type)) return;
  if (typeof content.text === "string") return addPart(read, role, content.text);
  if (content.json !== undefined) return addPart(read, role, asText(content.json));
  addPart(read, role, `[${type || Object.keys(content)[0]} ${hashOf(content).slice(0, 6)}]`);
}

function addPart(read: ReadRequest, role: string, text: string): void {
  if (text.trim() !== "") read.parts.push({ role, text });
}
