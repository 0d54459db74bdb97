import { basename, dirname, resolve } from "node:path";
import { loadChecks, rubricsIn } from "../checks/load.ts";
import { readText, shown } from "../common/files.ts";
import { parse } from "../common/parse.ts";
import { mapValues, plainValue, unique } from "../common/values.ts";
import { parseModuleName } from "../files/module-name.ts";
import { yamlRow } from "../files/rows.ts";
import { SuiteFiles } from "../files/suite-files.ts";
import { parseYaml, type YamlFile } from "../files/yaml.ts";
import { loadJudge } from "../judges/judge.ts";
import { familyAmong } from "../model/case.ts";
import { placeholdersIn, variablesBehind } from "../model/template.ts";
import { type CaseRow, mappedFileSchema, readCaseFiles } from "./case-rows.ts";
import { countLabels, filesSharedBy, KEPT_AS_TYPED, loadCases } from "./cases.ts";
import { loadFeature, placeholdersOf } from "./prompts.ts";
import { type SuiteInput, suiteSchema } from "./suite-schema.ts";
import type { Suite } from "./suite.ts";
import { toolLoopText, toolModulesIn } from "./tool-results.ts";
import { validateSuite, validateVariant } from "./validate.ts";
import { loadVariant } from "./variants.ts";
import * as z from "zod";

/** A suite from the keys of a suite file. Paths are relative to `directory`. */
export function defineSuite(input: SuiteInput, { directory = "." }: { directory?: string } = {}): Suite {
  const source: YamlFile = {
    value: input,
    placeOf: ([key, index]) => (key === "cases" && index !== undefined ? `cases[${String(index)}]` : "suite"),
    asTyped: () => input,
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
  const written = plainValue(source.asTyped() ?? {}, KEPT_AS_TYPED);
  const config = parse(suiteSchema, written, source.placeOf);
  const files = new SuiteFiles(directory);
  if (file) files.locate(file);
  const feature = loadFeature(config, files);
  const { prompt, target } = feature;
  const appPrograms = [...files.programs];
  const variants = mapValues(config.variants, (variant, name) =>
    loadVariant(written, variant, directory, `${source.placeOf(["variants", name])}: variants.${name}`),
  );
  const judges = mapValues(config.judges, (judge, name) => loadJudge(judge, name, files));
  const suiteChecks = config.checks && loadChecks(config.checks, [], files, source.placeOf(["checks"]));
  const defaultChecks = loadChecks([{ type: "equals" }], [], files, "");

  const sent = [...placeholdersOf(prompt), ...(target.variables ?? []), ...(target.ownVariables ?? [])];
  // With no prompt to go by, a recording may have been made from any of them.
  const sendsAll = target.getsAllVariables || (target.readRecording && sent.length === 0);
  const wanted = unique([
    ...sent,
    ...placeholdersIn(Object.values(judges).map((judge) => judge.prompt)),
    ...(suiteChecks ?? []).flatMap((check) => check.needs),
  ]);
  const context = { files, suiteChecks, defaultChecks, wanted };
  const rows = [config.cases].flat().flatMap((entry, index): CaseRow[] => {
    const place = source.placeOf(["cases", index]);
    if (typeof entry === "string") return readCaseFiles({ file: entry, columns: {} }, files, wanted);
    if ("file" in entry && "columns" in entry)
      return readCaseFiles(parse(mappedFileSchema, entry, place), files, wanted);
    return [{ ...yamlRow(entry, place), directory }];
  });
  const cases = loadCases(rows, context);

  const toolPrograms = unique(
    [config, ...cases].flatMap(({ toolResults }) => toolModulesIn(toolResults ?? {})),
  ).map((module) => [resolve(directory, parseModuleName(module).path)]);
  const labels = countLabels(cases);

  const suite: Suite = {
    ...config,
    directory,
    file,
    ...feature,
    variants,
    variantWith: (variant) => loadVariant(written, variant, directory, "the variant"),
    answerCode: config.answer && "module" in config.answer ? files.codeHash(config.answer) : undefined,
    toolLoopText: toolLoopText(config.toolResults, config.maxSteps, files),
    tracked: files.tracked(config.track),
    sharedFiles: files.publishable(filesSharedBy(cases)),
    sentVariables: sendsAll ? undefined : variablesBehind(sent),
    gates: config.gates.map((gate) =>
      gate.family === undefined ? gate : { ...gate, family: familyAmong(cases, gate.family) },
    ),
    hasLabels:
      config.gates.some(({ metric }) => metric === "macroF1") || (labels >= 3 && 2 * labels <= cases.length),
    cases: cases.filter((item) => item.skip === undefined),
    skipped: cases.filter((item) => item.skip !== undefined),
    checks: suiteChecks ?? defaultChecks,
    rubrics: rubricsIn(suiteChecks ?? []),
    judges,
    files: [...files.used],
    programs: { app: [...appPrograms, ...toolPrograms], all: files.programs },
  };
  validateSuite(suite, source.placeOf);
  for (const [name, variant] of Object.entries(variants))
    validateVariant({ ...suite, ...variant }, `${source.placeOf(["variants", name])}: variants.${name}`);
  return suite;
}
