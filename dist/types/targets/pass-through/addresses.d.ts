/** The suite's `observe`: which of a program's variables hold a model's address, and what that address is. */
import * as z from "zod";
import type { Endpoint } from "../definition.ts";
import type { TargetContext } from "../target.ts";
import type { Lane } from "./pass-through.ts";
export declare const observeSchema: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodRecord<z.ZodString, z.ZodString>]>>;
export type Observe = z.output<typeof observeSchema>;
/** What is wrong with `observe` for a program that can be observed only through the pass-through. */
export declare function addressesProblem(observe: Observe): string | undefined;
/** So that the variables in the addresses are asked for, and the credentials in them are blanked. */
export declare function observedEndpoints(observe: Observe): Endpoint[];
/** Gives a function that opens a lane, where there is anything to observe. Other runs never load the server. */
export declare function lanesFor(observe: Observe, context: TargetContext): Promise<(() => Lane) | undefined>;
