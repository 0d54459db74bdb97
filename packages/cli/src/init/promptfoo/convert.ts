/** Converts a promptfoo configuration, and lists whatever has no counterpart here or changes its meaning. */
import { basename, dirname, resolve } from "node:path";
import { placeholdersIn, StillgoodError, variablesBehind } from "@stillgood/core";
import { parse } from "@stillgood/core/common/parse";
import { asText, isRecord, mapValues, stringsIn, unique, valueAt } from "@stillgood/core/common/values";
import { plural, quote, quoteList } from "@stillgood/core/common/words";
import { toYaml } from "@stillgood/core/files/yaml";
import type { Draft } from "../draft.ts";
import { Assertions } from "./assertions.ts";
import { convertPrompts, type Prompt, promptEntrySchema } from "./prompts.ts";
import { isModelSetting } from "./params.ts";
import { type Converted, convertProvider, readProviders } from "./providers.ts";
import { oneOrMany, Source, uniqueName } from "./source.ts";
import {
  type CaseVariables,
  combinationsOf,
  convertVariables,
  MEDIA,
  readScenarios,
  readTests,
  type Test,
} from "./tests.ts";
import * as z from "zod";

const configSchema = z.looseObject({
  description: z.coerce.string().optional(),
  // A map leads from each prompt to its label.
  prompts: z.preprocess(
    (value) =>
      isRecord(value) && !("id" in value || "raw" in value)
        ? Object.entries(value).map(([raw, label]) => ({ raw, label }))
        : value,
    oneOrMany(promptEntrySchema),
  ),
});
const READ = /^(description|prompts|providers|targets|tests|defaultTest|scenarios)$/;
/** They say how promptfoo runs or reports, or only hold what a `$ref` leads to. */
const WITHOUT_EFFECT =
  /^(\$schema|outputPath|sharing|tags|metadata|evaluateOptions|commandLineOptions|writeLatestResults|assertionTemplates|definitions|x-.*)$/;
const TEST_KEYS = /^(description|vars|assert|options|metadata|threshold|prompts|providers)$/;
const TEST_OPTIONS =
  /^(provider|transform|postprocess|rubricPrompt|disableVarExpansion|disableDefaultAsserts|timeout|runSerially)$/;
const USES_CODE = /"type":"(not-)?(javascript|python)"|"(transform|postprocess)":/;

export function convertPromptfoo(path: string, suiteDirectory: string, folder: string): Draft {
  const source = new Source(dirname(resolve(path)), suiteDirectory, folder);
  if (!/\.(json|ya?ml)$/.test(path))
    throw new StillgoodError(
      "bad-input",
      `${quote(path)} is not YAML or JSON. Save the configuration as one of those.`,
    );
  const config = parse(configSchema, source.data(basename(path)), path, "bad-input");
  for (const key of Object.keys(config))
    if (!READ.test(key) && !WITHOUT_EFFECT.test(key)) source.notConverted.add(`The setting ${quote(key)}.`);

  const [defaults] = readTests(config.defaultTest ?? {}, source) as [Test];
  const written = [...readTests(config.tests, source), ...readScenarios(config.scenarios, source)];
  const rows = rowsOf(written.length > 0 || config.tests ? written : readTests({}, source), defaults, source);
  const hasLateVariables = rows.some(({ needsAdapter }) => needsAdapter);
  const prompts = convertPrompts(
    config.prompts.length > 0 ? config.prompts : [promptEntrySchema.parse("{{prompt}}")],
    source,
    hasLateVariables,
  );
  // Code is handed a service's reply as an object, which takes the adapter.
  const isSimple =
    prompts.every((prompt) => "user" in prompt.config) && !USES_CODE.test(asText([defaults, written]));
  const settings = Object.fromEntries(
    Object.entries(defaults.options).filter(([key]) => isModelSetting(key)),
  );
  const providers = readProviders(config.providers ?? config.targets, source).flatMap((one) =>
    source.attempt("A provider", () =>
      [convertProvider({ ...one, config: { ...one.config, ...settings } }, source, isSimple) ?? []].flat(),
    ),
  );
  const [main, ...others] = combined(providers, prompts, rows, source);
  const { prompt, provider } = main!;
  if (provider.target.provider === "anthropic" && !("messages" in prompt.config))
    source.changed.add(
      "For Anthropic, promptfoo took blank lines and indentation out of a plain-text prompt, and read `system:` lines as roles. It is now sent as written.",
    );

  const assertions = new Assertions(source);
  const answer = answerOf(main!, others, defaults, rows, source);
  Object.assign(assertions, { hasAnswer: answer !== undefined, hasLateVariables });
  if (provider.target.provider) assertions.fallbackJudge = { ...provider.target, params: undefined };
  // Where a test sets its own grader or threshold, the default assertions follow it, and so cannot be the suite's.
  const arePerCase =
    defaults.threshold !== undefined ||
    rows.some(
      ({ test }) =>
        test.threshold !== undefined ||
        test.options.disableDefaultAsserts ||
        (test.options.provider && /rubric|graded|factuality|g-eval/.test(asText(defaults.assert))),
    );
  const checks = arePerCase ? [] : assertions.convert(defaults.assert, defaults, "`defaultTest`");
  const cases = main!.rows.map((row) => {
    const { id, test } = row;
    const inherited = arePerCase && !test.options.disableDefaultAsserts ? defaults.assert : [];
    const withDefaults = {
      ...test,
      threshold: test.threshold ?? defaults.threshold,
      options: { ...defaults.options, ...test.options },
    };
    return caseOf(
      row,
      assertions.convert([...inherited, ...test.assert], withDefaults, quote(id, 60)),
      checks,
      [main!, ...others],
      source,
    );
  });
  assertions.finish();
  source.writeAdapters();

  const variants = variantsOf(main!, others);
  const gates = Object.entries(assertions.ceilings).map(([metric, ceiling]) => ({ metric, ceiling }));
  const suite = {
    name: plainName(config.description ?? "") || plainName(basename(suiteDirectory)) || "suite",
    prompt: promptOf(main!),
    track: prompt.tracked.length > 0 ? prompt.tracked : undefined,
    target: provider.target,
    watch: provider.target.provider && !("module" in prompt.config) ? [] : undefined,
    variants: others.length > 0 ? variants : undefined,
    cases: `${folder}/cases.yaml`,
    answer,
    checks: checks.length > 0 ? checks : undefined,
    gates: gates.length > 0 ? gates : undefined,
    judges: Object.keys(assertions.judges).length > 0 ? assertions.judges : undefined,
  };
  const targets = [provider.target, ...Object.values(assertions.judges).map(({ target }) => target)];
  return {
    suite: toYaml(suite),
    files: { ...source.written, [suite.cases]: toYaml(cases) },
    keys: unique(targets.flatMap((target) => stringsIn(valueAt(target, "apiKeyEnv")))),
    notConverted: [...source.notConverted],
    changed: [...source.changed],
  };
}

interface Row extends CaseVariables {
  id: string;
  test: Test;
}

function rowsOf(tests: readonly Test[], defaults: Test, source: Source): Row[] {
  const ids = new Set<string>();
  for (const test of [defaults, ...tests]) {
    for (const key of Object.keys(test))
      if (!TEST_KEYS.test(key)) source.notConverted.add(`The key ${quote(key)} of a test.`);
    for (const key of Object.keys(test.options))
      if (!TEST_OPTIONS.test(key) && !(test === defaults && isModelSetting(key)))
        source.notConverted.add(`The option ${quote(key)} of a test.`);
  }
  return tests.flatMap((test, index) => {
    const keepsLists = Boolean(test.options.disableVarExpansion ?? defaults.options.disableVarExpansion);
    return combinationsOf({ ...defaults.vars, ...test.vars }, source, keepsLists).map((vars) => {
      const id = uniqueName(test.description?.trim().replace(/\s+/g, " ") || `test-${index + 1}`, (name) =>
        ids.has(name),
      );
      ids.add(id);
      return { id, test, ...convertVariables(vars, defaults.vars, source) };
    });
  });
}

/** One provider with one prompt, and the tests that run under both. */
interface Combination {
  provider: Converted;
  prompt: Prompt;
  rows: Row[];
}

/** The first becomes the suite. Of the others, those with the same tests become its variants. */
function combined(
  providers: readonly Converted[],
  prompts: readonly Prompt[],
  rows: readonly Row[],
  source: Source,
): Combination[] {
  const allows = (names: readonly string[] | undefined, { labels }: { labels: string[] }): boolean =>
    !names ||
    names.some((name) =>
      labels.some(
        (label) => label === name || label.startsWith(name.endsWith("*") ? name.slice(0, -1) : `${name}:`),
      ),
    );
  const placeholder: Converted = { name: "app", labels: [], target: { module: "your-app.mjs" } };
  const all = (providers.length > 0 ? providers : [placeholder]).flatMap((provider) =>
    prompts
      .filter(
        (prompt) =>
          allows(provider.prompts, prompt) || !prompts.some((other) => allows(provider.prompts, other)),
      )
      .map((prompt) => ({
        provider,
        prompt,
        rows: rows.filter(({ test }) => allows(test.prompts, prompt) && allows(test.providers, provider)),
      })),
  );
  const main = all.find((one) => one.rows.length > 0) ?? all[0]!;
  const isAlike = (one: Combination): boolean => main.rows.every((row) => one.rows.includes(row));
  if (main.rows.length < rows.length)
    source.notConverted.add(
      `${plural(rows.length - main.rows.length, "test")} for other prompts or providers than ${quote(main.prompt.name)}: a suite tests one feature, so make one for each.`,
    );
  return [main, ...all.filter((one) => one !== main && isAlike(one))];
}

function answerOf(
  main: Combination,
  others: readonly Combination[],
  defaults: Test,
  rows: readonly Row[],
  source: Source,
): { module: string } | undefined {
  const transformOf = ({ options }: Test): unknown => options.transform ?? options.postprocess;
  const byCase = rows.flatMap(({ id, test }) =>
    transformOf(test) ? [[id, transformOf(test)] as const] : [],
  );
  const { shape } = main.provider;
  if (others.some(({ provider }) => JSON.stringify(provider.shape) !== JSON.stringify(shape)))
    source.changed.add(
      "Every variant's replies are read as the first provider's are, with its `transform` and its form of tool calls.",
    );
  if (!shape && !transformOf(defaults) && byCase.length === 0) return undefined;
  return {
    module: source.adapter("answer", {
      ...shape,
      usual: transformOf(defaults),
      byCase: byCase.length > 0 ? Object.fromEntries(byCase) : undefined,
    }),
  };
}

function caseOf(
  { id, vars }: Row,
  own: object[],
  shared: object[],
  combinations: readonly Combination[],
  source: Source,
): object {
  const templates = [own, shared, combinations.map(({ provider }) => valueAt(provider.target, "http"))];
  const used = [
    ...combinations.flatMap(({ prompt }) => prompt.variables),
    ...variablesBehind(placeholdersIn(templates)),
  ];
  const missing = unique(used).filter((name) => !/[.[]|^messages$/.test(name) && !(name in vars));
  if (missing.length > 0)
    source.changed.add(
      `Some tests had no ${quoteList(missing)}. As in promptfoo, that is empty text, and it is now written out.`,
    );
  const hasNoFile = combinations[0]!.prompt.images.some(
    (name) => !MEDIA.test(asText(valueAt(vars[name], "file"))),
  );
  const skip = hasNoFile
    ? "its image must be a { file }"
    : own.length + shared.length === 0
      ? "it has no check yet"
      : undefined;
  if (skip) source.notConverted.add(`The test ${quote(id, 60)} is marked \`skip\`, because ${skip}.`);
  return {
    id,
    ...vars,
    ...Object.fromEntries(missing.map((name) => [name, ""])),
    checks: own.length > 0 ? own : undefined,
    skip,
  };
}

function promptOf({ prompt, provider }: Combination): Record<string, unknown> {
  return { ...prompt.config, tools: provider.tools };
}

function variantsOf(main: Combination, others: readonly Combination[]): Record<string, object> {
  const variants: Record<string, object> = {};
  for (const other of others) {
    const parts = [
      other.provider !== main.provider && other.provider.name,
      other.prompt !== main.prompt && other.prompt.name,
    ];
    const name = uniqueName(
      plainName(parts.filter(Boolean).join(" ")) || "variant",
      (taken) => taken in variants,
    );
    const [own, its] = [main.provider.target, other.provider.target];
    // Another provider or address inherits no key, and another kind of target nothing at all.
    const isSameKind = Object.keys(own)[0] === Object.keys(its)[0];
    const hasMoved = ["provider", "baseUrl", "http.url"].some(
      (key) => valueAt(own, key) !== valueAt(its, key),
    );
    const target = !isSameKind ? its : hasMoved ? restated(own, its) : overrides(own, its);
    variants[name] = { target, prompt: overrides(promptOf(main), promptOf(other), false) };
  }
  return variants;
}

/** All of `other`, with a null for each key that only `base` has. */
function restated(base: Record<string, unknown>, other: Record<string, unknown>): Record<string, unknown> {
  return mapValues({ ...base, ...other }, (_, key) =>
    isRecord(base[key]) && isRecord(other[key])
      ? restated(base[key], other[key])
      : (other[key] ?? (base[key] === undefined ? undefined : null)),
  );
}

/** What must be merged over `base` to give `other`. Null takes a key away. */
function overrides(
  base: Record<string, unknown>,
  other: Record<string, unknown>,
  isDeep = true,
): Record<string, unknown> | undefined {
  const changed = unique([...Object.keys(base), ...Object.keys(other)]).filter(
    (key) => JSON.stringify(base[key]) !== JSON.stringify(other[key]),
  );
  const entries = changed.map(
    (key) =>
      [
        key,
        isDeep && isRecord(base[key]) && isRecord(other[key])
          ? overrides(base[key], other[key])
          : (other[key] ?? null),
      ] as const,
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function plainName(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}]+(?:\.\p{N}+)*/gu) ?? [])
    .join("-")
    .slice(0, 60)
    .replace(/[-.]$/, "");
}
