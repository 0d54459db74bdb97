import http, { type Agent, type IncomingHttpHeaders } from "node:http";
import { getProxyForUrl } from "proxy-from-env";
import { MAX_REPLY_BYTES, REPLY_TOO_LARGE, timedOut } from "../target.ts";

export interface HttpRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
}

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

const CONNECT_SECONDS = 6;

/** A keep-alive agent that honours `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. */
async function agentFor(url: URL): Promise<Agent> {
  const isSecure = url.protocol === "https:";
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname);
  const proxy = isLocal ? "" : getProxyForUrl(url.href);
  const options = { keepAlive: true };
  if (!proxy) return isSecure ? new (await import("node:https")).Agent(options) : new http.Agent(options);
  return isSecure
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, options)
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy, options);
}

/** Sends single requests to one origin. Each has a deadline that covers the whole body. */
export function connection(
  origin: URL,
  seconds: number,
  signal: AbortSignal,
): (request: HttpRequest) => Promise<HttpResponse> {
  const agent = agentFor(origin);
  const client = origin.protocol === "https:" ? import("node:https") : http;
  /** In the order sent. */
  const deadlines = new Map<http.ClientRequest, NodeJS.Timeout>();
  signal.addEventListener("abort", () => {
    for (const outgoing of deadlines.keys()) outgoing.destroy(new Error("stopped"));
    void agent.then((opened) => opened.destroy());
  });

  // A local model works on a few requests and queues the rest. Time spent behind our own earlier
  // requests is not the server's fault, so each answer restarts the clocks of those sent after it.
  const restartClocksAfter = (answered: http.ClientRequest): void => {
    let isLater = false;
    for (const [outgoing, deadline] of deadlines) {
      if (isLater) deadline.refresh();
      isLater ||= outgoing === answered;
    }
  };

  return async ({ url, method, headers, body }) => {
    const options = {
      agent: await agent,
      method,
      headers: { "content-type": "application/json", ...headers },
    };
    const { request } = await client;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const outgoing = request(url, options, (incoming) => {
        const chunks: Buffer[] = [];
        let size = 0;
        incoming.on("data", (chunk: Buffer) => {
          size += chunk.length;
          if (size > MAX_REPLY_BYTES) fail(new RangeError(REPLY_TOO_LARGE));
          else chunks.push(chunk);
        });
        incoming.on("error", () => fail(new Error("the connection closed in the middle of the reply")));
        incoming.on("end", () => {
          restartClocksAfter(outgoing);
          forget();
          const text = Buffer.concat(chunks).toString();
          resolve({ status: incoming.statusCode ?? 0, headers: incoming.headers, text });
        });
      });
      const forget = (): void => {
        clearTimeout(deadlines.get(outgoing));
        deadlines.delete(outgoing);
      };
      const fail = (error: Error): void => {
        forget();
        reject(error);
        outgoing.destroy();
      };
      deadlines.set(
        outgoing,
        setTimeout(() => fail(new Error(timedOut(seconds))), seconds * 1000),
      );
      outgoing.on("socket", (socket) => {
        if (!socket.connecting) return;
        const timer = setTimeout(
          () => fail(new Error(`could not connect to ${origin.host}`)),
          CONNECT_SECONDS * 1000,
        );
        socket.once("connect", () => clearTimeout(timer)).once("close", () => clearTimeout(timer));
      });
      outgoing.on("error", fail).end(body);
    });
  };
}
