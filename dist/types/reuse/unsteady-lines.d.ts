/** Finds the line that keeps a request from ever being the same. It gives the line's place, since its text may be a document's. */
import type { RequestPart } from "../model/model-call.ts";
/** `first` and `second` are what two playbacks of one sample sent. */
export declare function unsteadyLine(first: readonly RequestPart[], second: readonly RequestPart[], now: Date): string | undefined;
