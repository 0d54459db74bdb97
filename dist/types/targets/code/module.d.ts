import { type TargetContext } from "../target.ts";
import type { ModuleConfig } from "./runtime.ts";
import type { UserCode } from "./user-code.ts";
/** Runs a module's function in child processes, which are started again if they die. */
export declare function moduleCode(config: ModuleConfig, seconds: number, context: TargetContext): Promise<UserCode>;
