import { type TargetContext } from "../target.ts";
import type { CodeResult, UserCode } from "./user-code.ts";
export interface HostCall {
    call: number;
    input: object;
}
/** Call 0 is the loading of the module. */
export interface HostAnswer {
    call: number;
    result: CodeResult;
}
/** Runs a module's default export in a child process, which is started again if it dies. */
export declare function moduleCode(path: string, seconds: number, context: TargetContext): Promise<UserCode>;
