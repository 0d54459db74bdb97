import { extname } from "node:path";
import { placeholdersIn, variablesBehind } from "@stillgood/core";
import { asText, valueAt } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import { parseYaml, toYaml } from "@stillgood/core/files/yaml";
import { isFileReference, SCRIPT, Source, withoutScheme } from "./source.ts";
import { isPlain, withNewNames } from "./templates.ts";
import * as z from "zod";

export const promptEntrySchema = z.union([
  z.string().transform((raw) => ({ raw, id: undefined, label: undefined, config: undefined })),
  z.object({
    id: z.string().optional(),
    raw: z.string().optional(),
    label: z.string().optional(),
    config: z.unknown().optional(),
  }),
]);
type PromptEntry = z.output<typeof promptEntrySchema>;

const chatSchema = z.array(z.looseObject({ role: z.string(), content: z.unknown() })).min(1);
type Chat = z.output<typeof chatSchema>;

export interface Prompt {
  name: string;
  /** What a test or a provider may call it. */
  labels: string[];
  /** The suite's `prompt`. */
  config: Record<string, unknown>;
  /** The variables that stillgood fills in, and among them those that stand for an image. */
  variables: string[];
  images: string[];
  /** Files to freeze and diff, where an adapter reads them. */
  tracked: string[];
}

/** `needsAdapter` is set where some variable can only be filled in while the suite runs. */
export function convertPrompts(
  entries: readonly PromptEntry[],
  source: Source,
  needsAdapter: boolean,
): Prompt[] {
  return entries.flatMap(({ id, raw = id ?? "", label, config }, index) => {
    if (config) source.notConverted.add("A prompt's own `config`: move it to the target's `params`.");
    const labels = [label, id, raw].filter((one) => one !== undefined);
    const parts = partsOf(raw, source);
    return parts.map((part, at): Prompt => {
      const name =
        (label ?? part.file?.replace(/^.*\/|\.\w+$/g, "") ?? `prompt-${index + 1}`) +
        (at > 0 ? `-${at + 1}` : "");
      return {
        name,
        labels,
        variables: [],
        images: [],
        tracked: [],
        ...convertPart(part, source, needsAdapter),
      };
    });
  });
}

/** One prompt. `file` is set where it is the whole of a file. */
interface Part {
  code?: string;
  command?: string;
  file?: string;
  trim?: boolean;
  text?: string;
  hosted?: string;
}

function partsOf(raw: string, source: Source): Part[] {
  if (/^(langfuse|portkey|helicone):\/\//.test(raw)) return [{ hosted: raw }];
  if (raw.startsWith("exec:")) return [{ command: raw.slice(5).trim() }];
  if (!isFileReference(raw) && !/^[^\n{]+\.(txt|md|jsonl?|ya?ml|j2|py|sh|[cm]?[jt]s)(:[\w.]+)?$/.test(raw))
    return [{ text: raw }];
  const [, pattern = "", name = ""] = /^(.*?)(:[\w.]+)?$/.exec(withoutScheme(raw))!;
  return source.files.matching(pattern).flatMap((file): Part[] => {
    if (SCRIPT.test(`file://${file}`)) return [{ code: `file://${file}${name}`, file }];
    if (file.endsWith(".sh")) return [{ command: `./${file}`, file }];
    const text = source.text(file);
    const texts = file.endsWith(".jsonl")
      ? text.split("\n")
      : file.endsWith(".txt")
        ? text.split(/^\s*---\s*$/m)
        : undefined;
    const kept = texts?.map((one) => one.trim()).filter(Boolean);
    return kept && kept.length > 1
      ? kept.map((one) => ({ text: one }))
      : [{ file, trim: Boolean(kept), text: kept?.[0] ?? text }];
  });
}

function convertPart(
  part: Part,
  source: Source,
  needsAdapter: boolean,
): Pick<Prompt, "config"> & Partial<Prompt> {
  const { code, command, file, trim, text = "", hosted } = part;
  if (hosted) {
    const user = `${source.folder}/prompts/exported.md`;
    source.notConverted.add(
      `The hosted prompt ${quote(hosted)}: export it to ${quote(user)}, which the suite names.`,
    );
    return { config: { user } };
  }
  const adapted = (spec: object): Pick<Prompt, "config" | "tracked"> => ({
    config: { module: source.adapter("prompt", spec, [code, command]) },
    tracked: file ? [source.moved(file)] : [],
  });
  if (code ?? command) return adapted({ code, command });

  const written = chatIn(text, file);
  const chat = written && (source.loaded(written) as Chat);
  const images: string[] = [];
  const messages = chat?.map(({ role, content }) => ({ role, content: textOfContent(content, images) }));
  if (needsAdapter || !isPlain(messages ?? text)) {
    if (
      /\{[%#]/.test(text) ||
      !isPlain(text.replace(/\|\s*(dump|default|safe|trim|join)\b(\([^)]*\))?/g, ""))
    )
      source.changed.add(
        "A prompt uses Nunjucks beyond variables, `dump` and `default`. Run `npm install --save-dev nunjucks` for it.",
      );
    const isReadable = file && !/\.ya?ml$/.test(file) && JSON.stringify(chat) === JSON.stringify(written);
    return adapted(isReadable ? { file, trim } : chat ? { chat } : { text });
  }

  const template = withNewNames(messages ?? text, source);
  const found = {
    variables: variablesBehind(placeholdersIn(template)),
    images: images.map((name) => source.nameOf(name)),
  };
  // A prompt that is a file of its own stays the one copy.
  const isAsWritten = file && JSON.stringify(template) === JSON.stringify(chat ? tryChat(text) : text);
  if (typeof template !== "string")
    return {
      ...found,
      config: {
        messages: isAsWritten ? source.moved(file) : source.write("prompts/chat.yaml", toYaml(template)),
      },
    };
  if (!isAsWritten)
    return {
      ...found,
      config: {
        user:
          template.length < 60 && !template.includes("\n")
            ? { text: template }
            : source.write("prompts/user.md", template),
      },
    };
  return {
    ...found,
    config: { user: source.text(file) === text ? source.moved(file) : { file: source.moved(file), trim } },
  };
}

function chatIn(text: string, file = ""): Chat | undefined {
  if (!/^\s*(\[\s*\{|- role:)/.test(text) && !/^\.(json|ya?ml)$/.test(extname(file))) return undefined;
  // In a chat, `dump` is how a variable becomes a JSON string.
  return (
    tryChat(text) ??
    tryChat(text.replace(/(?<="?content"?: *)\{\{\s*([\w.]+)\s*\|\s*dump\s*\}\}/g, '"{{$1}}"'))
  );
}

function tryChat(text: string): Chat | undefined {
  try {
    const chat = chatSchema.parse(parseYaml(text, "the prompt").value);
    return chat.every(({ content }) => typeof content === "string" || Array.isArray(content))
      ? chat
      : undefined;
  } catch {
    return undefined;
  }
}

/** An image goes where its variable stands, so each API's wrapping around it is dropped. */
function textOfContent(content: unknown, images: string[]): string {
  if (!Array.isArray(content)) return asText(content);
  const texts = content.map((part: unknown) => {
    const text = valueAt(part, "text");
    if (typeof text === "string") return text;
    const [name = "image"] = placeholdersIn(part);
    images.push(name);
    return `{{${name}}}`;
  });
  return texts.join("");
}
