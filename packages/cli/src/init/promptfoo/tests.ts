/** promptfoo's tests, from wherever they are kept, and their variables. */
import { dirname, extname, posix } from "node:path";
import { placeholdersIn } from "@stillgood/core";
import { isFile } from "@stillgood/core/common/files";
import { parse } from "@stillgood/core/common/parse";
import { asText, isRecord, plainValue, valueAt } from "@stillgood/core/common/values";
import { quote } from "@stillgood/core/common/words";
import { assertionInCell, isAssertionColumn } from "@stillgood/core/files/assertions";
import { readRows } from "@stillgood/core/files/rows";
import { isFileReference, oneOrMany, SCRIPT, Source, withoutScheme } from "./source.ts";
import * as z from "zod";

const testSchema = z.looseObject({
  description: z.coerce.string().optional(),
  vars: z.unknown().optional(),
  assert: oneOrMany(z.unknown()),
  options: z
    .record(z.string(), z.unknown())
    .nullish()
    .transform((options) => options ?? {}),
  metadata: z.unknown().optional(),
  threshold: z.number().optional(),
  prompts: z.array(z.string()).optional().catch(undefined),
  providers: z.array(z.string()).optional(),
});
export type Test = z.output<typeof testSchema> & { vars: Record<string, unknown> };

export const MEDIA = /\.(png|jpe?g|webp|gif|pdf)$/i;

/** `folder` is that of the file which holds them, from the configuration's. */
export function readTests(written: unknown, source: Source, folder = "."): Test[] {
  return [written ?? []].flat().flatMap((entry: unknown): Test[] => {
    if (typeof entry !== "string" && valueAt(entry, "path") === undefined) {
      const test = parse(testSchema, entry, "a test", "bad-input");
      const vars = [test.vars ?? {}]
        .flat()
        .map((one) => (typeof one === "string" ? source.data(nearest(one, folder, source)) : one));
      return [{ ...test, vars: Object.assign({}, ...vars) as Record<string, unknown> }];
    }
    const path = asText(valueAt(entry, "path") ?? entry);
    if (/^(?!file)\w+:\/\//.test(path) || !/\.(csv|jsonl?|ya?ml|\{[\w,]+\})$|\*$/.test(path)) {
      source.notConverted.add(
        `The tests in ${quote(path)}: export them as CSV, JSON or YAML, and convert again.`,
      );
      return [];
    }
    return source.attempt("Some tests", () =>
      source.files
        .matching(nearest(path, folder, source))
        .flatMap((file) => readTests(testsIn(file, source), source, dirname(file))),
    );
  });
}

function nearest(path: string, folder: string, source: Source): string {
  const beside = posix.join(folder, withoutScheme(path));
  return isFile(posix.join(source.files.directory, beside)) ? beside : withoutScheme(path);
}

function testsIn(file: string, source: Source): unknown {
  if (/\.(json|ya?ml)$/.test(file)) {
    const data = source.data(file);
    return valueAt(data, "tests") ?? data;
  }
  const rows = readRows(source.files.locate(file), () => true).map(({ value }) => plainValue(value));
  return file.endsWith(".csv") ? rows.filter(isRecord).map((row) => testInRow(row, source)) : rows;
}

function testInRow(row: Record<string, unknown>, source: Source): unknown {
  const columns = Object.entries(row);
  for (const [name] of columns) {
    if (name.startsWith("__") && !isAssertionColumn(name) && !/^__(description|metric|metadata)/.test(name))
      source.notConverted.add(`The column ${quote(name)}.`);
  }
  return {
    description: row.__description || undefined,
    vars: Object.fromEntries(columns.filter(([name]) => !name.startsWith("__"))),
    assert: columns
      .filter(([name, cell]) => isAssertionColumn(name) && cell)
      .map(([, cell]) => assertionInCell(asText(cell))),
  };
}

/** A scenario runs each of its tests under each of its configurations. */
export function readScenarios(written: unknown, source: Source): Test[] {
  return [source.loaded(written ?? [])].flat(2).flatMap((scenario) =>
    readTests(valueAt(scenario, "config") ?? [{}], source).flatMap((config) =>
      readTests(valueAt(scenario, "tests") ?? [{}], source).map((test) => ({
        ...config,
        ...test,
        vars: { ...config.vars, ...test.vars },
        assert: [...config.assert, ...test.assert],
        options: { ...config.options, ...test.options },
      })),
    ),
  );
}

/** promptfoo runs a test once for each text in a list, and for each file of a glob. Here each is a case of its own. */
export function combinationsOf(
  vars: Record<string, unknown>,
  source: Source,
  keepsLists: boolean,
): Record<string, unknown>[] {
  return Object.entries(vars).reduce<Record<string, unknown>[]>(
    (combinations, [name, value]) => {
      const listed: unknown[] =
        Array.isArray(value) && typeof value[0] === "string" && !keepsLists ? value : [value];
      const choices = listed.flatMap((one) =>
        isFileReference(one) && !SCRIPT.test(one)
          ? source.files.matching(withoutScheme(one)).map((path) => `file://${path}`)
          : [one],
      );
      return combinations.flatMap((combination) =>
        choices.map((choice) => ({ ...combination, [name]: choice })),
      );
    },
    [{}],
  );
}

export interface CaseVariables {
  vars: Record<string, unknown>;
  /** Whether one of them can only be filled in while the suite runs. */
  needsAdapter: boolean;
}

/** `shared` are the values from `defaultTest`. Each text among them becomes a file, so that an edit to it is a change to the feature. */
export function convertVariables(
  given: Record<string, unknown>,
  shared: Record<string, unknown>,
  source: Source,
): CaseVariables {
  const isInline = (name: string): boolean =>
    typeof given[name] === "string" && !isFileReference(given[name]) && given[name] !== shared[name];
  const holdsVariable = (text: string): boolean => placeholdersIn(text).some((name) => name in given);
  let needsAdapter = false;
  const entries = Object.entries(given).map(([name, value]): [string, unknown] => {
    const converted = (result: unknown, text = ""): [string, unknown] => {
      needsAdapter ||= holdsVariable(text) || SCRIPT.test(text);
      return [source.nameOf(name), result];
    };
    if (typeof value !== "string") return converted(value ?? "");
    if (SCRIPT.test(value)) return converted(value, value);
    if (!isFileReference(value)) {
      if (!isInline(name))
        return converted(
          { file: source.write(`vars/${name.replace(/\W/g, "-")}.txt`, value.replace(/\n$/, "")) },
          value,
        );
      const filled = value
        .replace(/\n$/, "")
        .replace(/\{\{\s*(\w+)\s*\}\}/g, (all, inner: string) =>
          isInline(inner) && inner !== name ? asText(given[inner]) : all,
        );
      return converted(filled, filled);
    }
    if (/\.pdf$/i.test(value))
      source.changed.add(
        "A PDF now goes to the model as a document. promptfoo sent the text that it found in it.",
      );
    if (MEDIA.test(value)) return converted({ file: source.moved(value) });
    if (!/^\.ya?ml$/.test(extname(value)))
      return converted({ file: source.moved(value), trim: true }, source.text(value));
    source.changed.add(`The variable in ${quote(value)} is now a JSON copy under \`stillgood/vars\`.`);
    return converted({ file: source.write(`vars/${name}.json`, JSON.stringify(source.data(value))) });
  });
  return { vars: Object.fromEntries(entries), needsAdapter };
}
