import { type Adapter } from "./adapter.ts";
export declare const openAiCompatible: Adapter<"openai-compatible">;
export declare const openAi: Adapter<"openai">;
export declare const azure: Adapter<"azure">;
