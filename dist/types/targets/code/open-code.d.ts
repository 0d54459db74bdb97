import { readAppReply } from "../app/reply.ts";
import { type Target, type TargetContext } from "../target.ts";
import type { ModuleConfig } from "./runtime.ts";
import { type UserCode } from "./user-code.ts";
export declare function openCode(code: Partial<ModuleConfig> & {
    command?: string[];
    function?: (input: never) => unknown;
    timeout?: number;
}, context: TargetContext): Promise<UserCode>;
/** Checks that differ only in their `value` share one process, however many cases have one. */
export declare function openSharedCode(code: Parameters<typeof openCode>[0], context: TargetContext): Promise<UserCode>;
/** `read` takes the reply from what the code returned. */
export declare function codeTarget(run: UserCode, concurrency?: number, read?: typeof readAppReply): Target;
