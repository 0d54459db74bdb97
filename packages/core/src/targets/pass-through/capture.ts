/** Keeps a copy of a model call as it passes. */
import type { IncomingMessage, ServerResponse } from "node:http";
import type { CapturedCall } from "../observing/captured-call.ts";
import { keptHeaders } from "../observing/model-api.ts";
import type { Witness } from "./forward.ts";

const MOST_BYTES = 64 * 2 ** 20;

export interface Capture extends Witness {
  /** The call so far. One that is still open counts as abandoned. */
  end: () => CapturedCall;
}

/** `since` is when the sample began. */
export function capture(
  url: string,
  request: IncomingMessage,
  response: ServerResponse,
  since: number,
): Capture {
  const started = performance.now();
  let ended: Pick<CapturedCall, "ending" | "error" | "durationMs"> | undefined;
  const end = (ending: CapturedCall["ending"], error?: string): NonNullable<typeof ended> =>
    (ended ??= { ending, error, durationMs: performance.now() - started });

  let size = 0;
  const copyOf = (message: IncomingMessage): (() => CapturedCall["request"]) => {
    const chunks: Buffer[] = [];
    message.on("data", (chunk: Buffer) => {
      if ((size += chunk.length) > MOST_BYTES) end("oversized");
      if (!ended) chunks.push(chunk);
    });
    return () => ({
      headers: keptHeaders(Object.entries(message.headers)),
      body: Buffer.concat(chunks).toString("base64"),
    });
  };
  const sent = copyOf(request);
  let received: (() => CapturedCall["response"]) | undefined;
  response.on("close", () => end("abandoned"));

  return {
    onResponse(incoming) {
      const copy = copyOf(incoming.on("end", () => end("complete")));
      received = () => ({ status: incoming.statusCode!, ...copy() });
    },
    onFailure: (error) => end("failed", error.message),
    end: () => ({
      url,
      request: sent(),
      response: received?.(),
      startMs: started - since,
      ...end("abandoned"),
    }),
  };
}
