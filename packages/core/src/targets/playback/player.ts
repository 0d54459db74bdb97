/** Answers an app's calls to models from a recording. Nothing here can reach a model. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { tryJson } from "../../common/values.ts";
import { keptHeaders } from "../observing/model-api.ts";
import { requestHash } from "../observing/request-hash.ts";

export interface PlayedResponse {
  status: number;
  headers: Record<string, string>;
  /** One for each event of a stream. */
  chunks: string[];
  delayMs: number;
}

/** A recorded response, and the hash of the request that it answers. */
export type PlayedCall = PlayedResponse & { hash: string };

/** What the user's code is called with during playback. The code itself never sees `playback`. */
export interface PlaybackInput {
  playback?: PlayedCall[];
}

/** SDKs do not retry this status, so the app gives up at once. */
const REFUSAL: PlayedResponse = {
  status: 400,
  headers: { "content-type": "application/json" },
  chunks: [JSON.stringify({ error: { message: "stillgood has no recorded reply to this request" } })],
  delayMs: 0,
};

/** Plays the calls of one sample. Each is played once, and in any order, since calls may run side by side. */
export class Player {
  /** Set from the first request that is not in the recording. All later ones are refused too. */
  hasDeparted = false;
  readonly #left: PlayedCall[];

  constructor(calls: readonly PlayedCall[] = []) {
    this.#left = [...calls];
  }

  answer(url: string, headers: Iterable<[string, unknown]>, body: string): PlayedResponse {
    const address = URL.parse(url);
    const hash = address && requestHash(address, keptHeaders(headers), tryJson(body));
    const at = this.#left.findIndex((call) => call.hash === hash);
    this.hasDeparted ||= at < 0;
    return this.hasDeparted ? REFUSAL : this.#left.splice(at, 1)[0]!;
  }

  /** For a request that came over a socket. `url` is the address that the app meant it for. */
  async serve(url: string, request: IncomingMessage, response: ServerResponse): Promise<PlayedResponse> {
    const body = Buffer.concat(await request.toArray().catch(() => [])).toString();
    const played = this.answer(url, Object.entries(request.headers), body);
    if (played.delayMs > 0) await delay(played.delayMs, undefined, { ref: false });
    response.writeHead(played.status, played.headers);
    for (const chunk of played.chunks) response.write(chunk);
    response.end();
    return played;
  }
}
