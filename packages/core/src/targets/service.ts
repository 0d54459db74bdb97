import { mapStrings, mapValues, tryJson, valueAt } from "../common/values.ts";
import type { HttpConfig } from "../suite/target-schema.ts";
import { fill, fillValue } from "../suite/template.ts";
import { readAppReply } from "./app-reply.ts";
import { httpClient } from "./http/client.ts";
import { USUAL_HEADERS } from "./http/connection.ts";
import { readFailure } from "./http/failures.ts";
import { withEnv } from "./secrets.ts";
import { failure, type Reply, type Target, type TargetContext } from "./target.ts";
import { printedObject } from "./command.ts";

/** The user's own HTTP service. */
export async function serviceTarget(config: HttpConfig, context: TargetContext): Promise<Target> {
  const { http } = config;
  const { method = "POST" } = http;
  const url = withEnv(http.url, context.env);
  const headers = {
    ...USUAL_HEADERS,
    ...mapValues(http.headers ?? {}, (value) => withEnv(value, context.env)),
  };
  const template = mapStrings(http.body, (text) => withEnv(text, context.env));
  const client = await httpClient(url, config, context);

  return {
    concurrency: client.concurrency,
    call({ id, vars, messages }) {
      const variables = { id, ...vars, messages };
      const body = template === undefined ? { id, vars, messages } : fillValue(template, variables);
      const request = {
        url: fill(url, variables, encodeURIComponent),
        method,
        headers,
        body: method === "GET" ? undefined : JSON.stringify(body),
      };
      return client.send(
        id,
        () => request,
        (response) => {
          if (response.status < 300) return readResponse(response.text, http);
          // A service may well answer 403 or 404 for one case alone.
          const failed = readFailure(response, tryJson(response.text));
          return response.status === 403 || response.status === 404 ? { ...failed, stopsRun: false } : failed;
        },
      );
    },
  };
}

function readResponse(text: string, paths: HttpConfig["http"]): Reply {
  const json = tryJson(text);
  const at = (path?: string): unknown => (path === undefined ? undefined : valueAt(json, path));
  if (paths.output === undefined) return readAppReply(printedObject(text, ["output"]) ?? text);
  if (at(paths.output) === undefined) return failure(`the response has nothing at ${paths.output}: ${text}`);
  const { output, finishReason, model, usage, toolCalls, metadata } = paths;
  return readAppReply(mapValues({ output, finishReason, model, usage, toolCalls, metadata }, at));
}
