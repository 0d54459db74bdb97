import type * as z from "zod";
import { type ErrorCode } from "./errors.ts";
type Path = readonly PropertyKey[];
/** Validates input at a boundary. Each problem is told with its place, its key and what to write instead. */
export declare function parse<Schema extends z.ZodType>(schema: Schema, input: unknown, place: string | ((path: Path) => string), code?: ErrorCode): z.output<Schema>;
/** The message for a strict object's unknown keys, which only the object itself can suggest names for. */
export declare function unknownKeys(known: readonly string[]): z.core.$ZodErrorMap;
export {};
