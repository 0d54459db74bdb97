import type { Attempt } from "../http/failures.ts";
import type { Adapter, Call } from "./adapter.ts";
/** The reply in the parsed body of an API's response. Undefined where the body is an error, or no reply of that API. */
export declare function readApiReply(adapter: Adapter, json: unknown, call?: Pick<Call, "params">): Attempt | undefined;
