/** Messages as users write them, in a case or a chat prompt. */
import * as z from "zod";
import { type Message } from "./message.ts";
/** A case's history, or a chat prompt. Each result is tied to its call, by its id or else by its order. */
export declare function messagesSchema(problem: string): z.ZodType<Message[]>;
/** The keys of written messages that hold something and are not read, such as `name` or `images`. */
export declare function unreadKeysIn(written: unknown): string[];
