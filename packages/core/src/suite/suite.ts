import { basename, dirname, resolve } from "node:path";
import * as z from "zod";
import { StillgoodError } from "../common/errors.ts";
import { readText, relativePath, shown } from "../common/files.ts";
import { parse } from "../common/parse.ts";
import { isRecord, mapValues, unique, valueAt } from "../common/values.ts";
import type { Tool } from "../targets/target.ts";
import { type CaseRow, readCaseFiles } from "./case-files.ts";
import { type Case, knownName, loadCases } from "./cases.ts";
import { type Check, loadChecks } from "./checks.ts";
import { SuiteFiles } from "./suite-files.ts";
import { type JudgeConfig, type SuiteConfig, type SuiteInput, suiteSchema } from "./suite-schema.ts";
import type { TargetConfig } from "./target-schema.ts";
import { placeholdersIn } from "./template.ts";
import { validateSuite } from "./validate.ts";
import { parseYaml, type YamlFile } from "./yaml.ts";

/** A validated suite, with every file that it names read. */
export interface Suite extends Omit<SuiteConfig, "prompt" | "track" | "cases" | "checks" | "judges"> {
  directory: string;
  /** The name of its file, where it has one. */
  file?: string;
  /** The paths and globs that it reads, relative to `directory`. */
  files: string[];
  target: TargetConfig;
  prompt: { system?: string; user?: string; tools?: string };
  /** The files that those came from, where they did. */
  promptFiles: Record<string, string | undefined>;
  tools?: Tool[];
  tracked: Record<string, string>;
  /** The cases to sample. */
  cases: Case[];
  skipped: Case[];
  checks: readonly Check[];
  judges: Record<string, Judge>;
}

export interface Judge extends Omit<JudgeConfig, "prompt"> {
  name: string;
  target: TargetConfig;
  /** Undefined for the built-in prompt. */
  prompt?: string;
  codeHash?: string;
}

/** A suite from the keys of a suite file. Paths are relative to `directory`. */
export function defineSuite(input: SuiteInput, { directory = "." }: { directory?: string } = {}): Suite {
  const source: YamlFile = {
    value: input,
    placeOf: ([key, index]) => (key === "cases" && index !== undefined ? `cases[${String(index)}]` : "suite"),
    asTyped: (path) => valueAt(input, path.join(".")),
  };
  return buildSuite(source, resolve(directory));
}

export async function loadSuite(path = "stillgood.yaml"): Promise<Suite> {
  const file = resolve(path);
  return buildSuite(parseYaml(readText(file), shown(file)), dirname(file), basename(file));
}

/** The name and tenant in another revision of a suite file, which need not load today. */
export function suiteNameIn(text: string): Pick<Suite, "name" | "tenant"> | undefined {
  const { name, tenant } = suiteSchema.shape;
  try {
    return z.object({ name, tenant }).parse(parseYaml(text, "suite").value);
  } catch {
    return undefined;
  }
}

function buildSuite(source: YamlFile, directory: string, file?: string): Suite {
  const config = parse(suiteSchema, source.value ?? {}, source.placeOf);
  const files = new SuiteFiles(directory);
  if (file) files.locate(file);
  const prompt = mapValues(config.prompt, (text) => text && files.text(text));
  const target = loadTarget(config.target, files);
  const judges = mapValues(config.judges, (judge, name) => loadJudge(judge, name, files));
  const suiteChecks = config.checks && loadChecks(config.checks, [], files, source.placeOf(["checks"]));
  const defaultChecks = loadChecks([{ type: "equals" }], [], files, "");

  const wanted = unique([
    ...placeholdersIn([prompt.system, prompt.user, "http" in target && target.http]),
    ...placeholdersIn(Object.values(judges).map((judge) => judge.prompt)),
    ...(suiteChecks ?? []).flatMap((check) => check.needs),
  ]);
  const isKnownColumn = (name: string): boolean => knownName(name, wanted) !== undefined;
  const rows = [config.cases].flat().flatMap((entry, index): CaseRow[] => {
    if (typeof entry === "string") return readCaseFiles(entry, files, isKnownColumn);
    return [{ value: source.asTyped(["cases", index]), place: source.placeOf(["cases", index]), directory }];
  });
  const cases = loadCases(rows, { files, suiteChecks, defaultChecks, wanted });

  const suite: Suite = {
    ...config,
    directory,
    file,
    target,
    prompt,
    promptFiles: mapValues(config.prompt, (text) =>
      typeof text === "string" ? relativePath(directory, files.locate(text)) : undefined,
    ),
    tools: prompt.tools === undefined ? undefined : parseTools(prompt.tools),
    tracked: files.tracked(config.track),
    cases: cases.filter((item) => item.skip === undefined),
    skipped: cases.filter((item) => item.skip !== undefined),
    checks: suiteChecks ?? defaultChecks,
    judges,
    files: [...files.used],
  };
  validateSuite(suite, source.placeOf);
  return suite;
}

function loadTarget(target: TargetConfig, files: SuiteFiles): TargetConfig {
  if ("module" in target || "command" in target) files.sourcesOf(target);
  if ("replay" in target) files.locate(target.replay);
  if (!("provider" in target) || !target.params?.responseSchema) return target;
  return {
    ...target,
    params: { ...target.params, responseSchema: files.object(target.params.responseSchema) },
  };
}

function loadJudge(judge: JudgeConfig, name: string, files: SuiteFiles): Judge {
  const target = loadTarget(judge.target, files);
  if (judge.oracle && "labels" in judge.oracle) files.locate(judge.oracle.labels);
  const isCode = "module" in target || "command" in target || "function" in target;
  const prompt = judge.prompt && files.text(judge.prompt);
  return { ...judge, name, target, prompt, codeHash: isCode ? files.codeHash(target) : undefined };
}

const jsonSchema = z.record(z.string(), z.unknown());
const toolSchema = z.object({
  name: z.string(),
  description: z.string().optional(),
  parameters: jsonSchema.optional(),
  input_schema: jsonSchema.optional(),
  strict: z.boolean().optional(),
});

/** Tools as OpenAI or Anthropic write them. */
function parseTools(text: string): Tool[] {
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
