import { type ModelCall } from "../../model/model-call.ts";
import type { Reply } from "../../model/reply.ts";
import type { CodeResult } from "../code/user-code.ts";
import type { Playback } from "../target.ts";
import type { PlaybackInput } from "./player.ts";
/**
 * Not where the response is missing: the connection broke, the app hung up, or its text could not be committed. Nor for
 * Bedrock, whose SDK speaks HTTP/2.
 */
export declare function isPlayable({ api, status, response }: ModelCall): boolean;
export declare function playbackInput({ recorded, withDelays }: Playback): PlaybackInput;
export declare function noteSeen({ seen }: Playback, { captured, hasDeparted, isUnplayable }: CodeResult, { modelCalls }: Reply): void;
