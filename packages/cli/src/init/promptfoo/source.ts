/** A promptfoo project as it is read, and what has been noted and written while converting it. */
import { dirname, extname, resolve } from "node:path";
import { StillgoodError } from "@stillgood/core";
import { isFile, readText, relativePath, shown } from "@stillgood/core/common/files";
import { isRecord, mapStrings, mapValues, stringsIn, unique } from "@stillgood/core/common/values";
import { SuiteFiles } from "@stillgood/core/files/suite-files";
import { parseYaml } from "@stillgood/core/files/yaml";
import { template } from "../template.ts";
import * as z from "zod";

export const SCRIPT = /^(?:file:\/\/|python:)(.+\.(?:py|[cm]?[jt]s))(?::[\w.]+)?$/;
/** A case's own fields, and the keys that are taken for their misspellings. */
const RESERVED = /^(id|family|skip|checks?|messages|turns|expected|expects|assert|vars|toolresults)$/i;

export function oneOrMany<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess(
    (value) => (value === undefined || value === null ? [] : [value].flat()),
    z.array(item),
  );
}

export function withoutScheme(path: string): string {
  return path.replace(/^file:\/\//, "");
}

export function isFileReference(value: unknown): value is `file://${string}` {
  return typeof value === "string" && value.startsWith("file://");
}

export class Source {
  /** What the suite no longer tests, and what it tests in another way. */
  readonly notConverted = new Set<string>();
  readonly changed = new Set<string>();
  /** By their paths from the suite. */
  readonly written: Record<string, string> = {};
  readonly files: SuiteFiles;
  /** Where new files go, from the suite. */
  readonly folder: string;
  readonly #destination: string;
  readonly #renamed: Record<string, string> = {};
  readonly #adapters: { path: string; exported: string; scripts: string[] }[] = [];

  constructor(home: string, destination: string, folder: string) {
    this.folder = folder;
    this.files = new SuiteFiles(home);
    this.#destination = destination;
  }

  /** A part that cannot be read is listed, and the rest is still converted. */
  attempt<T>(what: string, convert: () => T[]): T[] {
    try {
      return convert();
    } catch (error) {
      if (!(error instanceof StillgoodError)) throw error;
      this.notConverted.add(`${what}: ${error.message.split("\n")[0]}`);
      return [];
    }
  }

  /** A path from the configuration, as the suite names it. */
  moved(path: string): string {
    return relativePath(this.#destination, this.files.locate(withoutScheme(path)));
  }

  text(path: string): string {
    return this.files.text(withoutScheme(path));
  }

  /** A JSON or YAML file, with every `$ref` in it replaced. */
  data(path: string): unknown {
    const file = this.files.locate(withoutScheme(path));
    return withReferences(parseYaml(readText(file), shown(file)).value, file);
  }

  /** A value in which each `file://` stands for what the file holds. */
  loaded(value: unknown): unknown {
    return mapStrings(value, (text) => {
      if (!isFileReference(text) || SCRIPT.test(text) || text.includes("\n")) return text;
      return /^\.(json|ya?ml)$/.test(extname(text)) ? this.data(text) : this.text(text).trim();
    });
  }

  /** A variable cannot share its name with one of a case's fields. */
  nameOf(variable: string): string {
    if (!RESERVED.test(variable)) return variable;
    this.#renamed[`${variable}_var`] = variable;
    return `${variable}_var`;
  }

  /** Under a name that no other file has. */
  write(name: string, content: string): string {
    const path = `${this.folder}/${name}`;
    const free =
      uniqueName(
        path.replace(/\.\w+$/, ""),
        (taken) => (this.written[taken + extname(path)] ?? content) !== content,
      ) + extname(path);
    this.written[free] = content;
    return free;
  }

  /** The path of a module that exports one of the adapter's functions, given `spec`. `code` names the files that it runs. */
  adapter(role: "assertion" | "answer" | "prompt" | "provider", spec: unknown, code: unknown = spec): string {
    const words = stringsIn(code).flatMap(
      (text) => SCRIPT.exec(text)?.[1] ?? (text.length < 300 ? text.replace(/^exec:/, "").split(" ") : []),
    );
    const scripts = unique(
      words.filter(
        (word) => /\.(py|sh|[cm]?[jt]s)$/.test(word) && isFile(resolve(this.files.directory, word)),
      ),
    );
    const exported =
      spec === undefined ? `adapter.${role}` : `adapter.${role}(${JSON.stringify(spec, null, 2)})`;
    const known = this.#adapters.find(
      (one) => one.exported === exported && one.scripts.join() === scripts.join(),
    );
    if (known) return known.path;
    const name = uniqueName(`${this.folder}/promptfoo/${role}`, (taken) =>
      this.#adapters.some(({ path }) => path.replace(/\.\w+$/, "") === taken),
    );
    const path = `${name}.${scripts.some((script) => script.endsWith("ts")) ? "mts" : "mjs"}`;
    this.#adapters.push({ path, exported, scripts });
    return path;
  }

  /** Last, since each adapter must know every variable that was renamed. */
  writeAdapters(): void {
    const fromAdapters = (path: string): string =>
      relativePath(resolve(this.#destination, this.folder, "promptfoo"), resolve(this.files.directory, path));
    const urlOf = (path: string): string => `new URL(${JSON.stringify(path)}, import.meta.url)`;
    for (const { path, exported, scripts } of this.#adapters) {
      const named = scripts.map((script) => urlOf(fromAdapters(script)));
      this.written[path] = [
        'import { adapt } from "./adapter.mjs";\n',
        ...(named.length > 0
          ? [
              "// Named here so that stillgood notices an edit to them.",
              `export const files = [${named.join(", ")}];\n`,
            ]
          : []),
        `const adapter = adapt({\n  home: ${urlOf(`${fromAdapters(".")}/`)},\n  renamed: ${JSON.stringify(this.#renamed)},\n  load: (url${path.endsWith("ts") ? ": string" : ""}) => import(url),\n});\n`,
        `export default ${exported};\n`,
      ].join("\n");
    }
    if (this.#adapters.length > 0)
      for (const name of ["adapter.mjs", "adapter.py"])
        this.written[`${this.folder}/promptfoo/${name}`] = template(`promptfoo/${name}`);
  }
}

export function uniqueName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name}-${number}`;
  return free;
}

function withReferences(root: unknown, file: string, value = root, depth = 0): unknown {
  if (depth > 100)
    throw new StillgoodError("bad-input", `${shown(file)}: a $ref leads back to itself. Break the circle.`);
  if (Array.isArray(value)) return value.map((item) => withReferences(root, file, item, depth + 1));
  if (!isRecord(value)) return value;
  const { $ref: reference, ...rest } = value;
  const resolved = (record: Record<string, unknown>): Record<string, unknown> =>
    mapValues(record, (item) => withReferences(root, file, item, depth + 1));
  if (typeof reference !== "string" || /^https?:/.test(reference)) return resolved(value);

  const [path, pointer = ""] = withoutScheme(reference).split("#");
  const other = path ? resolve(dirname(file), path) : file;
  const document = path ? parseYaml(readText(other), shown(other)).value : root;
  const found = pointer
    .split("/")
    .filter(Boolean)
    .reduce((part: unknown, key) => (Object(part) as Record<string, unknown>)[key], document);
  // One that leads nowhere here belongs to a JSON Schema, and means something there.
  if (found === undefined || (!path && /^\/(\$defs|definitions)\//.test(pointer) && file.endsWith(".json")))
    return resolved(value);
  const target = withReferences(document, other, found, depth + 1);
  return isRecord(target) ? { ...target, ...resolved(rest) } : target;
}
