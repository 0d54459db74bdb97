import { type Adapter } from "./adapter.ts";
export declare const responses: Adapter<"openai-responses">;
