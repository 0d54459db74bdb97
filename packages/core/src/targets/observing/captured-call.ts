/** One HTTP exchange between the user's app and a model's API, as it went over the wire. It is never stored as it is. */
import * as z from "zod";

/** Names are in lower case. Only the headers that `keptHeaders` picks belong here, so never a credential. */
const headersSchema = z.record(z.string(), z.string());

export const capturedCallSchema = z.object({
  /** The provider's address, not that of a pass-through. Its query may hold a key, and is dropped when the call is read. */
  url: z.string(),
  /** Of the request's other headers, where one of them could change the answer. */
  headersHash: z.string().optional(),
  /** Bodies are the bytes in base64, still compressed if `content-encoding` says so. */
  request: z.object({ headers: headersSchema, body: z.string() }),
  /** Missing where no status came back. The body is as much as had arrived when the exchange ended. */
  response: z.object({ status: z.int(), headers: headersSchema, body: z.string() }).optional(),
  /**
   * `complete`: the whole response arrived, whatever its status. `failed`: the connection could not be made, or broke.
   * `abandoned`: the app hung up, or returned while the call was still open. `oversized`: a body was too large to keep.
   */
  ending: z.enum(["complete", "failed", "abandoned", "oversized"]),
  /** Why the connection failed. */
  error: z.string().optional(),
  /** Milliseconds from the start of the sample's call to the app until the request was sent. */
  startMs: z.number(),
  /** Milliseconds from then until the exchange ended. */
  durationMs: z.number(),
});
export type CapturedCall = z.output<typeof capturedCallSchema>;
