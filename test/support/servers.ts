/** Servers on loopback. Each closes when its test ends. */
import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";

const open = [];

export function closeServers() {
  for (const server of open.splice(0)) server.close().closeAllConnections();
}

// There is no such hook where these servers are used outside jest.
globalThis.afterEach?.(closeServers);

/** `handle` gives `{ status, headers, body }`, or nothing where it has dealt with the response itself. */
export async function serve(handle, certificate, preferredPort = 0) {
  const requests = [];
  const answer = async (incoming, response) => {
    const text = Buffer.concat(await incoming.toArray().catch(() => [])).toString();
    const isForm = incoming.headers["content-type"] === "application/x-www-form-urlencoded";
    const request = {
      url: incoming.url,
      method: incoming.method,
      headers: incoming.headers,
      body: isForm ? text : text ? JSON.parse(text) : undefined,
      at: Date.now(),
    };
    requests.push(request);
    const reply = await handle(request, response);
    if (!reply) return;
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
  };
  const server = certificate ? createSecureServer(certificate) : createServer();
  // On a busy machine, an idle connection could be closed just as a client uses it again.
  server.keepAliveTimeout = 0;
  server.on("request", (incoming, response) => void answer(incoming, response));
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(preferredPort).catch(() => listen(0));
  open.push(server);
  return {
    url: `${certificate ? "https" : "http"}://127.0.0.1:${server.address().port}`,
    http: server,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

/** With the fields of a real Chat Completions reply. */
export function chat(content, { finish = "stop", model = "test-model-2026-01-01", usage = {} } = {}) {
  const message = { role: "assistant", content, refusal: null, annotations: [] };
  return {
    body: {
      id: "chatcmpl-1",
      object: "chat.completion",
      created: 1767225600,
      model,
      choices: [{ index: 0, message, logprobs: null, finish_reason: finish }],
      usage: {
        prompt_tokens: 20,
        completion_tokens: 5,
        total_tokens: 25,
        prompt_tokens_details: { cached_tokens: 0, audio_tokens: 0 },
        ...usage,
      },
      service_tier: "default",
      system_fingerprint: null,
    },
  };
}

/** A model whose `answer` gets the case's number, from "case 7", and the system prompt. */
export async function modelServer(answer, preferredPort) {
  const handle = async (request, response) => {
    const { messages } = request.body;
    const number = Number(/case (\d+)/.exec(messages.at(-1).content)?.[1]);
    const reply = await answer(number, messages[0].content, request, response);
    return typeof reply === "string" ? chat(reply) : reply;
  };
  const server = await serve(handle, undefined, preferredPort);
  return {
    ...server,
    target: { provider: "openai-compatible", model: "test-model", baseUrl: `${server.url}/v1` },
  };
}
