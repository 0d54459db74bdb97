/** What the tools answer, in a tool loop. */
import * as z from "zod";
import { isRecord } from "../common/values.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import { toYaml } from "../files/yaml.ts";

export const toolResultsSchema = z
  .record(z.string(), z.unknown(), "must give each tool's result by its name, or be { module }.")
  .describe("A tool's name, and its result or a list of results for successive calls. Or { module }.");
export type ToolResults = z.output<typeof toolResultsSchema>;

export function moduleIn(value: unknown): string | undefined {
  return isRecord(value) && typeof value.module === "string" && Object.keys(value).length === 1
    ? value.module
    : undefined;
}

/** One module may answer for all tools, or each tool may have its own. */
export function toolModulesIn(results: ToolResults): string[] {
  return [results, ...Object.values(results)].flatMap((value) => moduleIn(value) ?? []);
}

/** As it is frozen and diffed, like a prompt. */
export function toolLoopText(
  results: ToolResults | undefined,
  maxSteps: number | undefined,
  files: SuiteFiles,
): string | undefined {
  if (!results && !maxSteps) return undefined;
  const code = toolModulesIn(results ?? {}).map((module) => files.codeHash({ module }));
  return toYaml({ ...results, maxSteps, code: code.join(" ") || undefined });
}
