/** Sends a program's request on to its provider, and the response back, byte for byte and as they arrive. */
import http, { type ClientRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { type Duplex, pipeline } from "node:stream";
import { urlToHttpOptions } from "node:url";
import { limitConnecting, openAgent } from "../http/connection.ts";

/** These belong to one connection, and not to the call. */
const HOP_HEADER = /^(host|connection|keep-alive|proxy-.*|te|trailer|upgrade|expect)$/i;

interface Handling {
  onResponse: (response: IncomingMessage) => void;
  /** For a connection that could not be made, or that broke. */
  onFailure: (error: Error) => void;
  /** Where a redirect is to send the program. A client drops its key when it is sent to another host. */
  relocate: (location: string) => string;
}

/** `path` is the one to ask the provider for. */
export interface Upstream {
  forward: (path: string, request: IncomingMessage, response: ServerResponse, handling: Handling) => void;
  /** For a WebSocket, whose messages are not read. */
  tunnel: (path: string, request: IncomingMessage, socket: Duplex, head: Buffer) => void;
}

export async function openUpstream(address: URL, signal: AbortSignal): Promise<Upstream> {
  const agent = await openAgent(address, signal);
  signal.addEventListener("abort", () => agent.destroy());
  const { request: send } = address.protocol === "https:" ? await import("node:https") : http;
  const { protocol, hostname, port } = urlToHttpOptions(address);

  function open(path: string, { method, rawHeaders }: IncomingMessage, more: string[] = []): ClientRequest {
    const headers = Object.create(null) as Record<string, string[]>;
    for (const [name, value] of [...endToEnd(rawHeaders), ...pairsOf(more)])
      (headers[name] ??= []).push(value);
    const outgoing = send({ protocol, hostname, port, agent, method, path, headers });
    limitConnecting(outgoing, address, (error) => outgoing.destroy(error));
    return outgoing;
  }

  return {
    forward(path, request, response, { onResponse, onFailure, relocate }) {
      const outgoing = open(path, request);
      // The program meets a broken connection, as it would have without us, and not a status of our making.
      const fail = (error: Error): void => {
        if (!response.destroyed) onFailure(error);
        request.unpipe().resume();
        response.socket?.end();
      };
      outgoing.on("error", fail).on("response", (incoming) => {
        onResponse(incoming);
        response.sendDate = false;
        const headers = responseHeaders(incoming).flatMap(([name, value]) => [
          name,
          /^location$/i.test(name) ? relocate(value) : value,
        ]);
        response.writeHead(incoming.statusCode!, incoming.statusMessage, headers);
        // A stream's headers may come long before its first event.
        if (!incoming.headers["content-length"]) response.flushHeaders();
        incoming.on("error", fail).pipe(response);
      });
      response.on("close", () => response.writableFinished || outgoing.destroy());
      request.pipe(outgoing);
    },

    tunnel(path, request, socket, head) {
      const outgoing = open(path, request, ["Connection", "Upgrade", "Upgrade", request.headers.upgrade!]);
      const relayHead = ({ statusCode, statusMessage }: IncomingMessage, headers: string[][]): void => {
        const lines = headers.map((pair) => `${pair.join(": ")}\r\n`).join("");
        socket.write(`HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines}\r\n`, "latin1");
      };
      outgoing.on("upgrade", (incoming, other, otherHead) => {
        relayHead(incoming, pairsOf(incoming.rawHeaders));
        socket.write(otherHead);
        other.write(head);
        pipeline(socket, other, socket, () => {});
      });
      outgoing.on("response", (incoming) => {
        relayHead(incoming, [...responseHeaders(incoming), ["Connection", "close"]]);
        pipeline(incoming, socket, () => {});
      });
      outgoing.on("error", () => socket.destroy()).end();
    },
  };
}

function pairsOf(raw: readonly string[]): [string, string][] {
  return raw.flatMap((name, at): [string, string][] => (at % 2 === 0 ? [[name, raw[at + 1]!]] : []));
}

function endToEnd(rawHeaders: readonly string[]): [string, string][] {
  return pairsOf(rawHeaders).filter(([name]) => !HOP_HEADER.test(name));
}

/** How the body is framed depends on what the program's own connection can take. */
function responseHeaders({ rawHeaders }: IncomingMessage): [string, string][] {
  return endToEnd(rawHeaders).filter(([name]) => !/^transfer-encoding$/i.test(name));
}
