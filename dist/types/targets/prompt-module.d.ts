import type { TargetDefinition } from "./definition.ts";
export declare function withPromptModule(target: TargetDefinition, module: string, codeHash: string | undefined): TargetDefinition;
