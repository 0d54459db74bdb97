import type { Tool } from "../model/message.ts";
/** Tools as OpenAI or Anthropic write them. */
export declare function parseTools(text: string): Tool[];
