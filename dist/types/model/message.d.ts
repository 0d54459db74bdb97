import * as z from "zod";
export declare const toolCallSchema: z.ZodObject<{
    id: z.ZodOptional<z.ZodString>;
    name: z.ZodString;
    arguments: z.ZodOptional<z.ZodUnknown>;
    result: z.ZodOptional<z.ZodUnknown>;
}, z.core.$strip>;
export type ToolCall = z.output<typeof toolCallSchema>;
export type ContentPart = {
    type: "text";
    text: string;
} | {
    type: "file";
    name: string;
    mediaType: string;
    base64: string;
};
export interface Message {
    role: "system" | "user" | "assistant" | "tool";
    /** All of its text. In a `tool` message, the tool's result. */
    content: string;
    /** Its text and files in order, where it holds more than text. */
    parts?: ContentPart[];
    /** The tools that an `assistant` message calls. */
    toolCalls?: ToolCall[];
    /** The call that a `tool` message answers. */
    toolCallId?: string;
    /** An `assistant` message as its API sent it. Some need their reasoning and its signatures back. */
    native?: unknown;
}
/** For a call that came with none. Nine letters and digits is what the strictest API asks for. */
export declare function callId(message: number, call: number): string;
/** Puts each of a case's files where its marker stands. */
export declare function withAttachments(messages: Message[], vars: Readonly<Record<string, unknown>>): Message[];
export interface Tool {
    name: string;
    description?: string;
    parameters: Record<string, unknown>;
    strict?: boolean;
    /** For Anthropic: where the cached part of the prompt ends. */
    cache_control?: unknown;
}
/** Some APIs send arguments as JSON text. Text that does not parse is kept, and makes the reply malformed. */
export declare function toolCallsOf(made: readonly ToolCall[]): ToolCall[] | undefined;
export declare function callText({ name, arguments: given }: ToolCall): string;
