import type { Message } from "../../model/message.ts";
import { type Reply } from "../../model/reply.ts";
import { type Playback } from "../target.ts";
/** All that goes into a request, without credentials. */
export interface Asked {
    url: string;
    headers: Record<string, string> | undefined;
    settings: unknown;
    messages: readonly Message[];
}
/** The ids of tool calls are left out, since they are new in every sample. The order of a schema's fields counts. */
export declare function hashOfAsked({ url, headers, settings, messages }: Asked): string;
/** The recorded reply as the provider gave it, before its tool calls were answered. */
export declare function playedReply(asked: Asked, { recorded, withDelays, seen }: Playback, seconds?: number): Reply;
