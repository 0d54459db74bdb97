/** Which requests are calls to a model. It imports nothing, since the process that runs the user's module loads it. */

const PATHS = {
  chat: /\/chat\/completions$/,
  responses: /\/responses$/,
  anthropic: /\/v1\/messages$|\/publishers\/anthropic\/models\/[^/]+:(rawPredict|streamRawPredict)$/,
  gemini: /\/models\/[^/]+:(generateContent|streamGenerateContent)$/,
  bedrock: /\/model\/.+\/converse(-stream)?$/,
};
export type ModelApi = keyof typeof PATHS;

/** The API that a request belongs to, or undefined where it is no call to a model. `path` may have a query. */
export function modelApiOf(method: string, path: string): ModelApi | undefined {
  if (method.toUpperCase() !== "POST") return undefined;
  const bare = path.replace(/\/?(\?.*)?$/, "");
  return (Object.keys(PATHS) as ModelApi[]).find((api) => PATHS[api].test(bare));
}

/** The request headers that change a model's answer. */
export const ANSWER_HEADERS = ["anthropic-beta", "anthropic-version", "openai-beta"];
const KEPT_HEADERS = new Set([...ANSWER_HEADERS, "content-type", "content-encoding"]);

/** Those headers of a request or a response that a captured call holds. */
export function keptHeaders(headers: Iterable<[string, unknown]>): Record<string, string> {
  const kept: Record<string, string> = {};
  for (const [name, value] of headers) {
    if (value !== undefined && KEPT_HEADERS.has(name.toLowerCase()))
      kept[name.toLowerCase()] = String(value as string | string[]);
  }
  return kept;
}
