import type { TargetContext } from "../target.ts";
import type { ModuleSettings, Runtime } from "./runtime.ts";
export declare function pythonRuntime({ path, name, seconds, python, observe }: ModuleSettings, context: TargetContext): Promise<Runtime>;
