/** A suite's prompts: how they are written, read and laid out as messages. */
import * as z from "zod";
import { relativePath } from "../common/files.ts";
import { parse } from "../common/parse.ts";
import { nonEmpty, settings, type TextSource, textSource } from "../common/schema.ts";
import { mapValues } from "../common/values.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import { parseYaml, toYaml } from "../files/yaml.ts";
import type { Message, Tool } from "../model/message.ts";
import { placeholdersIn } from "../model/template.ts";
import { messagesSchema } from "../model/written-messages.ts";
import type { LoadTarget, TargetDefinition } from "../targets/definition.ts";
import { withPromptModule } from "../targets/prompt-module.ts";
import { parseTools } from "./tools.ts";

export const PROMPT_ROLES = ["system", "messages", "user", "tools"] as const;
export type PromptTexts = Partial<Record<(typeof PROMPT_ROLES)[number], string>>;

export const promptSchema = settings({
  system: textSource.optional(),
  messages: z
    .union([nonEmpty, z.array(z.unknown())], "must be a path, or a list of { role, content }.")
    .optional()
    .describe("A whole chat, as a JSON or YAML list."),
  user: textSource.optional(),
  tools: textSource.optional(),
  module: nonEmpty.optional().describe("Your own code, which makes the prompt from a case."),
});

/** The parts of a suite that say what is asked, and of whom. */
export interface Feature {
  target: TargetDefinition;
  prompt: PromptTexts;
  /** The files that those came from, where they did. */
  promptFiles: Record<string, string | undefined>;
  tools?: Tool[];
}

export function loadFeature(
  config: { prompt: z.output<typeof promptSchema>; target: LoadTarget },
  files: SuiteFiles,
): Feature {
  const { module, messages, ...others } = config.prompt;
  const sources = {
    ...others,
    ...(messages && { messages: Array.isArray(messages) ? { text: toYaml(messages) } : messages }),
  };
  const prompt = mapValues(sources, (source) => source && files.text(source));
  const pathOf = (source: TextSource | undefined): string | undefined => {
    const path = typeof source === "object" && "file" in source ? source.file : source;
    return typeof path === "string" ? relativePath(files.directory, files.locate(path)) : undefined;
  };
  const target = config.target(files);
  return {
    target: module === undefined ? target : withPromptModule(target, module, files.codeHash({ module })),
    prompt,
    promptFiles: mapValues(sources, pathOf),
    tools: prompt.tools === undefined ? undefined : parseTools(prompt.tools),
  };
}

/** The templates of the messages before a case's own history, and of the user's message after it. */
export interface Opening {
  lead: Message[];
  user?: string;
}

const openings = new WeakMap<PromptTexts, Opening>();

export function openingOf(prompt: PromptTexts): Opening {
  if (!openings.has(prompt)) {
    const { system, messages, user } = prompt;
    const chat =
      messages === undefined
        ? []
        : parse(
            messagesSchema("must be a list of { role, content }."),
            parseYaml(messages, "prompt.messages").value,
            "prompt.messages",
          );
    const last = user === undefined && chat.at(-1)?.role === "user" ? chat.pop()?.content : user;
    openings.set(prompt, {
      lead: [...(system === undefined ? [] : [{ role: "system", content: system } as const]), ...chat],
      user: last,
    });
  }
  return openings.get(prompt)!;
}

export function placeholdersOf(prompt: PromptTexts): string[] {
  return placeholdersIn([openingOf(prompt).lead.map(({ content }) => content), openingOf(prompt).user]);
}
