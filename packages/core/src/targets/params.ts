/** A model's parameters, by the same names for every API. */
import * as z from "zod";
import { nonEmpty, objectSource, settings } from "../common/schema.ts";

export const paramsSchema = settings({
  temperature: z.number().min(0).optional(),
  topP: z.number().min(0).max(1).optional(),
  maxTokens: z.int().positive().optional(),
  seed: z.int().optional(),
  stop: z.array(z.string()).optional(),
  reasoningEffort: nonEmpty.optional(),
  toolChoice: nonEmpty.optional().describe("auto, required, none, or the name of a tool."),
  responseSchema: objectSource.optional().describe("A JSON Schema for structured output."),
  extra: z.record(z.string(), z.unknown()).optional().describe("Merged into the request body as it is."),
});
export type Params = z.output<typeof paramsSchema>;
