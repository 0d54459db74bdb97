import type { TargetConfig } from "../suite/target-schema.ts";
import { type Target, type TargetContext, type Tool } from "./target.ts";
import { type UserCode } from "./user-code.ts";
export declare function openTarget(config: TargetConfig, context: TargetContext, tools?: Tool[]): Promise<Target>;
/** Adds what every kind of target gets: secrets blanked, thinking set apart, and a price. */
export declare function finished(target: Target, config: TargetConfig, { redact }: TargetContext): Target;
export declare function openCode(code: {
    module?: string;
    command?: string[];
    function?: (input: never) => unknown;
    timeout?: number;
}, context: TargetContext): Promise<UserCode>;
