import { type Reply } from "../../model/reply.ts";
import type { Adapter } from "../providers/adapter.ts";
import type { StreamEvent } from "./events.ts";
/** All that differs between the protocols that say when they are done. Framing and the usual errors are shared. */
export interface Protocol {
    /** Whether only a stream of this protocol has such an event. */
    recognises(event: StreamEvent): boolean;
    /** The paths that point at what it reads by itself. A suite that sets one of them changes nothing. */
    ownPaths: RegExp;
    /** Undefined where the events stop short of the stream's end. */
    read(events: readonly StreamEvent[]): Reply | undefined;
    /** For a provider's protocol: the events of one call as the body that it would have sent all at once. */
    bodyOf?: (events: readonly StreamEvent[]) => unknown;
}
/**
 * Reads a provider's stream as the body that it would have sent all at once. An agent may pass on the streams of
 * several calls in a row, and each of them is then a step.
 */
export declare function readModelCalls(adapter: Adapter, bodies: readonly unknown[]): Reply | undefined;
/** Undefined where any step is. */
export declare function joinedSteps(steps: readonly (Reply | undefined)[]): Reply | undefined;
/** The events of each call to a model. After an event that ends a call, the next call is there once an event starts it. */
export declare function splitAfter(events: readonly StreamEvent[], endsCall: (event: StreamEvent) => boolean, startsCall: (event: StreamEvent) => boolean): StreamEvent[][];
