/** Gathers one HTTP exchange as it happens, in the process that runs the user's module or in the pass-through. */
import { messageOf } from "../../common/errors.ts";
import { MAX_REPLY_BYTES } from "../target.ts";
import type { CapturedCall } from "./captured-call.ts";
import { keptHeaders } from "./model-api.ts";
import { headersHash } from "./request-hash.ts";

type HeaderList = Iterable<[string, unknown]>;

/**
 * Is told of each request before it is sent, and gives an exchange for those that are to be captured. Every way of
 * sending asks this one function.
 */
export type StartExchange = (method: string, url: string) => Exchange | undefined;

/** Requests hold images and documents, and streams wrap each word in an event, so both outgrow a reply's text. */
const MAX_BODY_BYTES = 4 * MAX_REPLY_BYTES;

export class Exchange {
  readonly #url: string;
  readonly #onRequest: (body: Buffer) => void;
  readonly #started = performance.now();
  readonly #request = { headers: {}, chunks: [] as Buffer[] };
  #response: { status: number; headers: Record<string, string>; chunks: Buffer[] } | undefined;
  #end: Pick<CapturedCall, "ending" | "error" | "durationMs"> | undefined;
  #headersHash: string | undefined;
  #size = 0;

  constructor(url: string, onRequest: (body: Buffer) => void) {
    this.#url = url;
    this.#onRequest = onRequest;
  }

  /** Clients often leave the body of an error unread, so its status counts as its end. */
  get isOpen(): boolean {
    return !this.#end && (this.#response?.status ?? 0) < 300;
  }

  addToRequest(chunk: string | Uint8Array, encoding?: BufferEncoding): void {
    this.#keep(this.#request.chunks, chunk, encoding);
  }

  endRequest(headers: HeaderList): void {
    this.#request.headers = keptHeaders(headers);
    this.#headersHash = headersHash(headers);
    this.#request.chunks = [Buffer.concat(this.#request.chunks)];
    this.#onRequest(this.#request.chunks[0]!);
  }

  startResponse(status: number, headers: HeaderList): void {
    this.#response = { status, headers: keptHeaders(headers), chunks: [] };
  }

  addToResponse(chunk: Uint8Array): void {
    if (this.#response) this.#keep(this.#response.chunks, chunk);
  }

  /** Only the first ending counts. */
  end(ending: CapturedCall["ending"], error?: unknown): void {
    this.#end ??= {
      ending,
      error: error === undefined ? undefined : messageOf((error as Error | null)?.cause ?? error),
      durationMs: performance.now() - this.#started,
    };
  }

  /** Ends it, if it is still open. `since` is when its sample began. */
  captured(since: number): CapturedCall {
    this.end("abandoned");
    const bodyOf = ({ chunks }: { chunks: Buffer[] }): string => Buffer.concat(chunks).toString("base64");
    const response = this.#response;
    return {
      url: this.#url,
      headersHash: this.#headersHash,
      request: { headers: this.#request.headers, body: bodyOf(this.#request) },
      response: response && { status: response.status, headers: response.headers, body: bodyOf(response) },
      startMs: this.#started - since,
      ...this.#end!,
    };
  }

  /** It keeps a copy, since the app may write over its buffer. */
  #keep(chunks: Buffer[], chunk: string | Uint8Array, encoding?: BufferEncoding): void {
    if ((this.#size += chunk.length) > MAX_BODY_BYTES) this.end("oversized");
    else chunks.push(typeof chunk === "string" ? Buffer.from(chunk, encoding) : Buffer.from(chunk));
  }
}
