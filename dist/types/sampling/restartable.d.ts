import type { Tool } from "../model/message.ts";
import type { TargetDefinition } from "../targets/definition.ts";
import type { Target, TargetContext } from "../targets/target.ts";
export declare function keepsProcess({ identity }: TargetDefinition): boolean;
export declare function openRestartable(definition: TargetDefinition, context: TargetContext, tools?: Tool[]): Promise<Target>;
