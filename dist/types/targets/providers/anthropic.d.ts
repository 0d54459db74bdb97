import { type Adapter } from "./adapter.ts";
export declare const anthropic: Adapter<"anthropic">;
