import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { parse } from "../common/parse.ts";
import { isRecord } from "../common/values.ts";
import { parseYaml } from "../files/yaml.ts";
import type { Tool } from "../model/message.ts";

const jsonSchema = z.record(z.string(), z.unknown());
const toolSchema = z.object({
  name: z.string(),
  description: z.string().optional(),
  parameters: jsonSchema.optional(),
  input_schema: jsonSchema.optional(),
  strict: z.boolean().optional(),
  cache_control: z.unknown().optional(),
});

/** Tools as OpenAI or Anthropic write them. */
export function parseTools(text: string): Tool[] {
  const { value } = parseYaml(text, "prompt.tools");
  if (!Array.isArray(value)) {
    throw new StillgoodError(
      "bad-suite",
      "prompt.tools: must be a list of { name, description, parameters }.",
    );
  }
  const bare = value.map((tool: unknown) =>
    isRecord(tool) && isRecord(tool.function) ? tool.function : tool,
  );
  return parse(z.array(toolSchema), bare, "prompt.tools").map(({ input_schema, parameters, ...tool }) => ({
    ...tool,
    parameters: parameters ?? input_schema ?? { type: "object", properties: {} },
  }));
}
