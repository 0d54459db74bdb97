/** Converts a promptfoo configuration, and lists whatever has no counterpart here. */
import { basename, dirname, resolve } from "node:path";
import { readText, relativePath } from "@stillgood/core/common/files";
import { parse } from "@stillgood/core/common/parse";
import { asText, isRecord, unique } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import {
  type Assertion,
  assertionInCell,
  assertionSchema,
  checkFromAssertion,
  isAssertionColumn,
} from "@stillgood/core/files/assertions";
import { readRows } from "@stillgood/core/files/rows";
import { SuiteFiles } from "@stillgood/core/files/suite-files";
import { parseYaml, toYaml } from "@stillgood/core/files/yaml";
import type { Draft } from "./draft.ts";
import { convertProvider, providerSchema } from "./promptfoo-provider.ts";
import * as z from "zod";

const oneOrMany = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (value === undefined ? [] : [value].flat()), z.array(item));

const testSchema = z.looseObject({
  description: z.string().optional(),
  vars: z.union([z.record(z.string(), z.unknown()), z.string()]).default({}),
  assert: z.array(assertionSchema).default([]),
  options: z.looseObject({ provider: providerSchema.optional().catch(undefined) }).default({}),
});
type Test = z.output<typeof testSchema>;

const configSchema = z.looseObject({
  description: z.string().optional(),
  prompts: oneOrMany(
    z.union([z.string(), z.looseObject({ id: z.string().optional(), raw: z.string().optional() })]),
  ),
  providers: oneOrMany(providerSchema),
  tests: oneOrMany(z.unknown()),
  defaultTest: z.unknown().optional(),
});

const chatSchema = z.array(z.object({ role: z.string(), content: z.string() }));
const NUNJUCKS = /\{%|\{\{[^}]*[|(]/;
const RESERVED = ["id", "family", "skip", "checks", "messages", "turns", "expected"];

export function convertPromptfoo(path: string, suiteDirectory: string): Draft {
  const source = parseYaml(readText(path), path);
  const { description, prompts, providers, tests, defaultTest, ...rest } = parse(
    configSchema,
    source.value,
    source.placeOf,
  );
  const converter = new Converter(dirname(resolve(path)), suiteDirectory);
  const { skip } = converter;
  for (const key of Object.keys(rest)) if (key !== "$schema") skip(`The setting ${quote(key)}.`);
  for (const { id } of providers.slice(1))
    skip(`The provider ${quote(id)}: a suite tests one target, so make one suite for each.`);
  if (prompts.length > 1)
    skip("Every prompt after the first: a suite tests one, so make one suite for each.");

  const [first] = prompts;
  const prompt = converter.prompt(
    (typeof first === "object" ? (first.raw ?? first.id) : first) ?? "{{prompt}}",
  );
  const target = convertProvider(providers[0] ?? { id: "(none)", config: {} }, skip);
  const defaults = converter.tests([defaultTest ?? {}])[0] ?? testSchema.parse({});
  const checks = converter.checks(defaults, "defaultTest");
  const cases = converter.cases(converter.tests(tests), defaults, checks.length > 0);

  const needsJudge = [...checks, ...cases.flatMap((one) => one.checks ?? [])].some(
    ({ type }) => type === "rubric",
  );
  const grader = needsJudge ? (defaults.options.provider ?? converter.grader) : undefined;
  if (needsJudge && !grader)
    skip(
      "The grader of `llm-rubric`: there is no default judge, so `judges.grader` is the target's model for now. Choose one.",
    );
  const judge = needsJudge
    ? grader
      ? convertProvider(grader, skip)
      : { ...target, params: undefined }
    : undefined;
  const name =
    (description ?? basename(suiteDirectory))
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 60) ?? "suite";
  const suite = {
    name,
    prompt,
    target,
    cases: "stillgood/cases.yaml",
    checks: checks.length > 0 ? checks : undefined,
    judges: judge && { grader: { target: judge } },
  };
  return {
    suite: toYaml(suite),
    files: { ...converter.files, [suite.cases]: toYaml(cases) },
    keys: unique([target.apiKeyEnv, judge?.apiKeyEnv].filter((key) => key !== undefined)),
    notConverted: [...converter.skipped],
  };
}

type Check = Record<string, unknown>;

class Converter {
  readonly skipped = new Set<string>();
  readonly files: Record<string, string> = {};
  readonly skip = (what: string): void => void this.skipped.add(what);
  grader: Test["options"]["provider"];
  readonly #source: SuiteFiles;
  readonly #destination: string;

  constructor(from: string, to: string) {
    this.#source = new SuiteFiles(from);
    this.#destination = to;
  }

  prompt(written: string): Record<string, string> {
    const isFile = written.startsWith("file://") || /^[\w./-]+\.(txt|md|json|ya?ml|j2)$/.test(written);
    if (isFile && /\.(py|[cm]?[jt]s)(:\w+)?$/.test(written)) {
      this.skip(
        `The prompt ${quote(written)} is code: call it from a \`module\` or \`command\` target, and \`track\` it.`,
      );
      return {};
    }
    const [path = ""] = isFile ? this.#source.matching(withoutScheme(written)) : [];
    const source = isFile ? this.#source.text(path) : written;
    const isChat = /\.(json|ya?ml)$/.test(path) || /^\s*\[\s*\{/.test(source);
    // In a chat file, `dump` is how a variable becomes a JSON string.
    const whole = isChat ? source.replace(/(?<=: *)\{\{\s*([\w.]+)\s*\|\s*dump\s*\}\}/g, '"{{$1}}"') : source;
    const chat = isChat ? chatSchema.safeParse(parseYaml(whole, path).value).data : undefined;
    const [single = "", ...others] = chat ? [] : whole.split(/\n---\n/);
    if (others.length > 0)
      this.skip("Every prompt after the first: a suite tests one, so make one suite for each.");
    if (chat && chat.length > (chat[0]?.role === "system" ? 2 : 1))
      this.skip("The prompt's middle messages: give them to cases as `messages`.");
    if (NUNJUCKS.test(whole))
      this.skip("The prompt's Nunjucks tags and filters: only {{name}} is filled in.");

    const parts = chat
      ? { system: chat.find(({ role }) => role === "system")?.content, user: chat.at(-1)?.content }
      : { user: single };
    const entries = Object.entries(parts).flatMap(([role, text]): [string, string][] => {
      if (text === undefined) return [];
      const renamed = text.replace(
        /(\{\{\s*)(\w+)/g,
        (_, open: string, name: string) => open + freeName(name),
      );
      // A prompt that is already a file of its own stays the one copy.
      if (isFile && renamed === source) return [[role, this.#moved(path)]];
      this.files[`stillgood/prompts/${role}.md`] = renamed;
      return [[role, `stillgood/prompts/${role}.md`]];
    });
    return Object.fromEntries(entries);
  }

  tests(entries: readonly unknown[]): Test[] {
    return entries.flatMap((entry) => {
      if (typeof entry !== "string") return [parse(testSchema, entry, "a test")];
      if (!/\.(csv|tsv|jsonl?|ya?ml)$/.test(entry) || /^https?:/.test(entry)) {
        this.skip(`The tests in ${quote(entry)}: export them as CSV, JSON or YAML.`);
        return [];
      }
      return this.#source.matching(withoutScheme(entry)).flatMap((file) => {
        if (/\.(ya?ml|json)$/.test(file))
          return this.tests([parseYaml(this.#source.text(file), file).value].flat());
        const rows = readRows(this.#source.locate(file), (column) => column.startsWith("__")).map(
          ({ value }) => value,
        );
        return this.tests(
          file.endsWith("sv") ? rows.filter(isRecord).map((row) => this.#testInRow(row)) : rows,
        );
      });
    });
  }

  checks({ assert, options }: Test, where: string): Check[] {
    for (const key of Object.keys(options))
      if (key !== "provider") this.skip(`The option ${quote(key)} in ${where}.`);
    return assert.flatMap((assertion) => {
      const { type, value, provider, transform, weight } = assertion;
      const isFile = typeof value === "string" && value.startsWith("file://");
      const filled =
        isFile && /\.(txt|md)$/.test(value) ? this.#source.text(withoutScheme(value)).trim() : value;
      const resolved = isFile && type.endsWith("is-json") ? this.#moved(withoutScheme(value)) : filled;
      const check =
        transform || weight === 0 || NUNJUCKS.test(asText(resolved)) || (isFile && resolved === value)
          ? undefined
          : checkFromAssertion({ ...assertion, value: resolved });
      if (!check) this.skip(`The assertion ${quote(type)} in ${where}: ${adviceOn(assertion)}.`);
      this.grader ??= providerSchema.safeParse(provider ?? options.provider).data;
      return check ? [check] : [];
    });
  }

  cases(
    tests: readonly Test[],
    defaults: Test,
    hasSuiteChecks: boolean,
  ): (Record<string, unknown> & { checks?: Check[] })[] {
    const ids = new Set<string>();
    return tests.flatMap((test, index) => {
      const { description, vars: _vars, assert: _assert, options: _options, ...rest } = test;
      const name = description ?? `test-${index + 1}`;
      for (const key of Object.keys(rest))
        if (key !== "metadata") this.skip(`The key ${quote(key)} of a test.`);
      const checks = this.checks(test, quote(name));
      const isUnchecked = checks.length === 0 && !hasSuiteChecks;
      if (isUnchecked) this.skip(`The test ${quote(name)} is left with no check, so it is marked \`skip\`.`);

      return expanded({ ...this.#variables(defaults), ...this.#variables(test) }).map((vars) => {
        let id = name;
        for (let number = 2; ids.has(id); number++) id = `${name}-${number}`;
        ids.add(id);
        const own = Object.entries(vars).map(([key, value]) => [freeName(key), this.#value(value)] as const);
        // A check may still ask for {{expected}}, which only a prompt may not see.
        const expected = this.#value(vars.expected);
        return {
          id,
          ...Object.fromEntries(own),
          expected,
          checks: checks.length > 0 ? checks : undefined,
          skip: isUnchecked ? "it has no check yet" : undefined,
        };
      });
    });
  }

  #variables({ vars }: Test): Record<string, unknown> {
    return typeof vars === "string" ? this.#source.object(withoutScheme(vars)) : vars;
  }

  #value(value: unknown): unknown {
    return typeof value === "string" && value.startsWith("file://")
      ? { file: this.#moved(withoutScheme(value)) }
      : value;
  }

  #moved(path: string): string {
    return relativePath(this.#destination, this.#source.locate(path));
  }

  #testInRow(row: Record<string, unknown>): unknown {
    const columns = Object.entries(row);
    for (const [name] of columns) {
      if (name.startsWith("__") && !isAssertionColumn(name) && name !== "__description")
        this.skip(`The column ${quote(name)}.`);
    }
    return {
      description: row.__description || undefined,
      vars: Object.fromEntries(columns.filter(([name]) => !name.startsWith("__"))),
      assert: columns
        .filter(([name, cell]) => isAssertionColumn(name) && cell)
        .map(([, cell]) => assertionInCell(asText(cell))),
    };
  }
}

function adviceOn({ type, weight }: Assertion): string {
  if (weight === 0) return "it has no weight, and here every check counts";
  return type === "cost" || type === "latency"
    ? `add a gate with \`metric: ${type}\` and a \`ceiling\``
    : "port it as a `custom` check";
}

function withoutScheme(path: string): string {
  return path.replace(/^file:\/\//, "");
}

/** A variable cannot share its name with one of a case's fields. */
function freeName(name: string): string {
  return RESERVED.includes(name.toLowerCase()) ? `${name}_var` : name;
}

/** promptfoo runs a test once for each text in a list. Here one case is one case, so each is written out. */
function expanded(vars: Record<string, unknown>): Record<string, unknown>[] {
  return Object.entries(vars).reduce<Record<string, unknown>[]>(
    (combinations, [name, value]) => {
      const choices: unknown[] = Array.isArray(value) && typeof value[0] === "string" ? value : [value];
      return combinations.flatMap((combination) =>
        choices.map((choice) => ({ ...combination, [name]: choice })),
      );
    },
    [{}],
  );
}
