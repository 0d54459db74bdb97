import type { CodeResult } from "../code/user-code.ts";
import type { Environment, TargetContext } from "../target.ts";
import { type PlaybackInput } from "../playback/player.ts";
/** One process's way through. */
export interface Lane {
    /** The variables that send the process here. */
    env: Environment;
    /** Runs one sample, and adds the model calls that began meanwhile to its result. */
    watch: <Result extends CodeResult>(run: (input: object) => Promise<Result>, input?: PlaybackInput) => Promise<Result>;
    /** Whether a model call has been open or begun since the last sample ended. */
    isUsedAfterSample: () => boolean;
    /** Its addresses lead nowhere from then on. */
    close: () => void;
}
/** Gives a function that opens a lane. The server closes when the work ends. */
export declare function openPassThrough(addresses: Record<string, string>, context: TargetContext): Promise<() => Lane>;
