/** The contract between sampling and whatever answers: a provider, the user's app, or a recording. */
import type { Message, ToolCall } from "../model/message.ts";
import { Redactor } from "../model/redactor.ts";
import type { Reply, Usage } from "../model/reply.ts";
import type { Params } from "./params.ts";
import type { RequestPart } from "../model/model-call.ts";
export interface TargetRequest {
    id: string;
    vars: Readonly<Record<string, unknown>>;
    messages: Message[];
    conversation?: {
        /** New for each sample. */
        id: string;
        /** How many of the messages were there before the first reply. */
        openingLength: number;
    };
    /** Set where it hands back the results of the tools that the last reply called. */
    isLaterStep?: boolean;
    /** Parameters that the prompt's code set for this case. They are laid over the target's own. */
    params?: Omit<Params, "responseSchema">;
    /** A shape for the reply, asked for only where the model supports it. */
    preferredSchema?: Record<string, unknown>;
    /** Set for a target that was opened with `isPlayback`. */
    playback?: Playback;
}
/** Asks a target to go through a call with the models' replies taken from a stored one. */
export interface Playback {
    recorded: Reply;
    /** Whether each reply takes as long as it did then. */
    withDelays: boolean;
    /** The target adds what it would have sent, and where. `hasDeparted` is for a request that the recording lacks. */
    seen: {
        urls: string[];
        sent: RequestPart[];
        hasDeparted: boolean;
        isUnplayable?: boolean;
    };
}
export interface Target {
    /** Failures are replies. It throws only when no later call can succeed either. */
    call(request: TargetRequest): Promise<Reply>;
    /** How many calls it can be given at once. */
    concurrency: number;
    /** Set where one process answers many calls. If it has answered any of these cases, the next call gets a new one. */
    forget?: (ids: readonly string[]) => void;
    /** How many more replies it has for a case. Only a recording can run out. */
    remaining?: (id: string) => number;
}
export type Environment = Readonly<Record<string, string | undefined>>;
export interface TargetContext {
    directory: string;
    env: Environment;
    /** What the user's modules and commands get. */
    childEnv: Environment;
    /** The target's Python interpreter, which the suite's other Python modules run on too. */
    python?: string;
    /** Takes each line that the user's code prints. */
    log: (line: string) => void;
    redactor: Redactor;
    /** Aborted when the work ends, however it ends: the target then lets go of all that it holds. */
    signal: AbortSignal;
    concurrency?: number;
    /** Set under a cost limit, which cannot be kept for a model with no price. */
    needsPrices?: boolean;
    /** Set where the target must call no model, and answer from each request's `playback`. */
    isPlayback?: boolean;
    /** Is told of every reply that was paid for. */
    onPaid?: (reply: Reply) => void;
}
/** What a target function is given. It never sees `expected`. */
export interface TargetInput {
    id: string;
    vars: Readonly<Record<string, any>>;
    messages: Message[];
    /** An id that is new for each sample, and the same for all of its turns. */
    conversation: string;
    signal: AbortSignal;
}
export interface TargetOutput {
    output: unknown;
    finishReason?: string | null;
    model?: string;
    usage?: Usage;
    /** Calls with the same `step` were made at once. Without steps, each call is taken to follow the one before it. */
    toolCalls?: (ToolCall & {
        step?: number;
    })[];
    metadata?: unknown;
}
export type TargetFunction = (input: TargetInput) => string | TargetOutput | Promise<string | TargetOutput>;
export declare const DEFAULT_TIMEOUT_SECONDS = 120;
export declare const MAX_REPLY_BYTES: number;
export declare const REPLY_TOO_LARGE = "the reply is over the limit of 16 MiB";
export declare function timedOut(seconds: number): string;
/** The target has stopped answering altogether. */
export declare class Outage extends Error {
}
