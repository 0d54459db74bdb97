/** A suite's prompts: how they are written, read and laid out as messages. */
import * as z from "zod";
import { SuiteFiles } from "../files/suite-files.ts";
import type { Message, Tool } from "../model/message.ts";
import type { LoadTarget, TargetDefinition } from "../targets/definition.ts";
export declare const PROMPT_ROLES: readonly ["system", "messages", "user", "tools"];
export type PromptTexts = Partial<Record<(typeof PROMPT_ROLES)[number], string>>;
export declare const promptSchema: z.ZodObject<{
    system: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        text: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        file: z.ZodString;
        trim: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>]>>;
    messages: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnknown>]>>;
    user: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        text: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        file: z.ZodString;
        trim: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>]>>;
    tools: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        text: z.ZodString;
    }, z.core.$strict>, z.ZodObject<{
        file: z.ZodString;
        trim: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>]>>;
    module: z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
/** The parts of a suite that say what is asked, and of whom. */
export interface Feature {
    target: TargetDefinition;
    prompt: PromptTexts;
    /** The files that those came from, where they did. */
    promptFiles: Record<string, string | undefined>;
    tools?: Tool[];
}
export declare function loadFeature(config: {
    prompt: z.output<typeof promptSchema>;
    target: LoadTarget;
}, files: SuiteFiles): Feature;
/** The templates of the messages before a case's own history, and of the user's message after it. */
export interface Opening {
    lead: Message[];
    user?: string;
}
export declare function openingOf(prompt: PromptTexts): Opening;
export declare function placeholdersOf(prompt: PromptTexts): string[];
