import { type Adapter } from "./adapter.ts";
export declare const openAiCompatible: Adapter;
export declare const openAi: Adapter;
export declare const azure: Adapter;
