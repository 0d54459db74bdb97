import { type Observe } from "../pass-through/addresses.ts";
import { type TargetContext } from "../target.ts";
import type { UserCode } from "./user-code.ts";
export declare const PROCESSES_AT_ONCE = 8;
/** Runs a program for each call, with no shell: JSON on standard input, and its standard output as the value. */
export declare function commandCode(command: readonly string[], seconds: number, context: TargetContext, observe?: Observe): Promise<UserCode>;
