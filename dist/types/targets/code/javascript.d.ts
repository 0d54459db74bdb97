import type { TargetContext } from "../target.ts";
import type { ModuleSettings, Runtime } from "./runtime.ts";
export declare function javaScriptRuntime({ path, name, seconds, watching }: ModuleSettings, context: TargetContext): Promise<Runtime>;
