/** What the tools answer, in a tool loop. */
import * as z from "zod";
import { SuiteFiles } from "../files/suite-files.ts";
export declare const toolResultsSchema: z.ZodRecord<z.ZodString, z.ZodUnknown>;
export type ToolResults = z.output<typeof toolResultsSchema>;
export declare function moduleIn(value: unknown): string | undefined;
/** One module may answer for all tools, or each tool may have its own. */
export declare function toolModulesIn(results: ToolResults): string[];
/** As it is frozen and diffed, like a prompt. */
export declare function toolLoopText(results: ToolResults | undefined, maxSteps: number | undefined, files: SuiteFiles): string | undefined;
