import { type Adapter } from "./adapter.ts";
export declare const bedrock: Adapter<"bedrock">;
