import type { Reply } from "../../model/reply.ts";
import { type StreamEvent } from "./events.ts";
export interface Joined {
    /** Undefined where no event has any. */
    text?: string;
    misreading?: Reply["misreading"];
}
/** With `isLiteral`, an event's text is never taken for JSON. */
export declare function plainTextOf(events: readonly StreamEvent[], isLiteral?: boolean): Joined;
export declare function textAtPath(events: readonly StreamEvent[], path: string): Joined;
