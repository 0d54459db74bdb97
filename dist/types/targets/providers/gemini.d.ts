import { type Adapter } from "./adapter.ts";
export declare const gemini: Adapter<"gemini">;
