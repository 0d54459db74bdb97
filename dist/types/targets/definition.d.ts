/** All that the rest of stillgood knows of a target, whatever its kind. */
import * as z from "zod";
import { Attachment } from "../common/attachment.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import type { Tool } from "../model/message.ts";
import type { Pricing } from "./pricing.ts";
import { Recording } from "./recording.ts";
import type { Environment, Target, TargetContext } from "./target.ts";
/** The parts of a request that may hold `${NAME}`, and so a secret. */
export interface Endpoint {
    url?: string;
    headers?: Record<string, string>;
    body?: unknown;
    /** The variable that holds its key. */
    keyEnv?: string;
}
export interface TargetDefinition extends Pricing {
    /** What decides its answers. Secrets, timeouts, prices and a replay's file do not. */
    identity: Record<string, unknown>;
    /** A hash of the user's code behind it. */
    codeHash?: string;
    /** The parameters that a provider is sent. */
    params?: unknown;
    /** What is wrong with its settings, where that shows without a call. */
    problem?: string;
    /** Its own texts that are filled in from a case, and the variables that they take. */
    templates?: string[];
    variables?: string[];
    /** Those that it fills in for itself, unless a case has one of that name. */
    ownVariables?: string[];
    /** Whether it is handed all of a case's variables, and so may read any. */
    getsAllVariables?: boolean;
    /** Whether it gets nothing of a case but its messages. */
    needsMessages?: boolean;
    /** Whether the errors that its client retried were the user's own. */
    isOwnApp?: boolean;
    /** Whether it runs in the suite's folder, and so reads the files of a copy when it is run in one. */
    runsInFolder?: boolean;
    /** Whether it can be opened with `isPlayback`. */
    canPlayBack?: boolean;
    /** The Python interpreter that it names. */
    python?: string;
    /** Why it cannot be sent this file. */
    attachmentProblem?: (file: Attachment) => string | undefined;
    /** Set where it is sent the user's last message at most, and that as text alone. */
    ignoresHistory?: boolean;
    /** Set where it is told nothing of a case's later turns. */
    ignoresTurns?: boolean;
    /** Set where the user's code makes the last message, so that a case can have no further turns. */
    makesPrompt?: boolean;
    /** Set where the suite's prompt never reaches it. */
    ignoresPrompt?: boolean;
    /** The same target with another `identity`. Undefined where that would take a secret that is not known here. */
    withIdentity?: (identity: Record<string, unknown>) => TargetDefinition | undefined;
    /** Where the calls of the user's program are forwarded to. */
    observedEndpoints?: Endpoint[];
    endpoint?: (env: Environment) => Endpoint;
    /** The replies of a target that plays them back and makes no call. */
    readRecording?: () => Recording;
    /** Throws what opening it would, with no key and no paid call. */
    tryOut?: (context: TargetContext) => Promise<unknown>;
    open: (context: TargetContext, tools?: Tool[]) => Promise<Target>;
}
/** One kind of target: a schema that gives a way to load its definition. */
export declare function targetKind<Schema extends z.ZodType>(schema: Schema, define: (config: z.output<Schema>, files: SuiteFiles) => TargetDefinition): z.ZodPipe<Schema, z.ZodTransform<LoadTarget, z.output<Schema>>>;
export type LoadTarget = (files: SuiteFiles) => TargetDefinition;
export declare const timeoutSchema: z.ZodOptional<z.ZodNumber>;
export declare const retriesSchema: z.ZodOptional<z.ZodInt>;
export declare const pythonSchema: z.ZodOptional<z.ZodString>;
