import { basename, dirname, resolve } from "node:path";
import type { Check } from "../checks/check.ts";
import { loadChecks, rubricsIn } from "../checks/load.ts";
import { readText, relativePath, shown } from "../common/files.ts";
import { parse } from "../common/parse.ts";
import { mapValues, unique, valueAt } from "../common/values.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import { parseYaml, type YamlFile } from "../files/yaml.ts";
import { type Judges, loadJudge, type Rubric } from "../judges/judge.ts";
import type { Tool } from "../model/message.ts";
import { placeholdersIn } from "../model/template.ts";
import type { TargetDefinition } from "../targets/definition.ts";
import { type Case, type CaseRow, loadCases, readCaseFiles } from "./cases.ts";
import { type SuiteConfig, type SuiteInput, suiteSchema } from "./suite-schema.ts";
import { parseTools } from "./tools.ts";
import { validateSuite } from "./validate.ts";
import * as z from "zod";

/** A validated suite, with every file that it names read. */
export interface Suite extends Omit<
  SuiteConfig,
  "prompt" | "track" | "cases" | "checks" | "judges" | "target"
> {
  directory: string;
  /** The name of its file, where it has one. */
  file?: string;
  /** The paths and globs that it reads, relative to `directory`. */
  files: string[];
  target: TargetDefinition;
  prompt: { system?: string; user?: string; tools?: string };
  /** The files that those came from, where they did. */
  promptFiles: Record<string, string | undefined>;
  tools?: Tool[];
  tracked: Record<string, string>;
  /** The cases to sample. */
  cases: Case[];
  skipped: Case[];
  checks: readonly Check[];
  /** What those ask of judges. */
  rubrics: readonly Rubric[];
  judges: Judges;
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
  const target = config.target(files);
  const judges = mapValues(config.judges, (judge, name) => loadJudge(judge, name, files));
  const suiteChecks = config.checks && loadChecks(config.checks, [], files, source.placeOf(["checks"]));
  const defaultChecks = loadChecks([{ type: "equals" }], [], files, "");

  const wanted = unique([
    ...placeholdersIn([prompt.system, prompt.user]),
    ...(target.variables ?? []),
    ...placeholdersIn(Object.values(judges).map((judge) => judge.prompt)),
    ...(suiteChecks ?? []).flatMap((check) => check.needs),
  ]);
  const context = { files, suiteChecks, defaultChecks, wanted };
  const rows = [config.cases].flat().flatMap((entry, index): CaseRow[] => {
    if (typeof entry === "string") return readCaseFiles(entry, context);
    return [{ value: source.asTyped(["cases", index]), place: source.placeOf(["cases", index]), directory }];
  });
  const cases = loadCases(rows, context);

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
    rubrics: rubricsIn(suiteChecks ?? []),
    judges,
    files: [...files.used],
  };
  validateSuite(suite, source.placeOf);
  return suite;
}
