import * as yaml from "js-yaml";
import { StillgoodError } from "../common/errors.ts";
import { sum } from "../common/numbers.ts";
import { spelled } from "../common/spelled.ts";
import { isRecord, mapValues } from "../common/values.ts";

export interface YamlFile {
  value: unknown;
  /** `file:line` of the value at a path, or of its nearest parent. */
  placeOf: (path: readonly PropertyKey[]) => string;
  /** The same value with each number and boolean as it was typed, so that `007` and `1.10` survive. */
  asTyped: () => unknown;
}

const MOST_GROWTH = 100;
const LEAST_ROOM = 10_000_000;

/** Reads YAML, and so JSON, with the line of every value. */
export function parseYaml(source: string, filename: string): YamlFile {
  const events = explained(filename, () => yaml.parseEvents(source, {}));
  const construct = (schema: yaml.Schema): unknown => {
    const documents = explained(filename, () =>
      yaml.constructFromEvents(events, {
        source,
        schema: schema.withTags(yaml.mergeTag),
        maxAliases: 100_000,
      }),
    ).filter((document) => document !== null && document !== "");
    if (documents.length > 1) {
      throw new StillgoodError(
        "bad-input",
        `${filename}: holds several YAML documents. Remove the --- between them.`,
      );
    }
    return documents[0];
  };
  const value = construct(yaml.CORE_SCHEMA);
  if (
    events.some(({ type }) => type === yaml.EVENT_ALIAS) &&
    expandedSize(value) > MOST_GROWTH * source.length + LEAST_ROOM
  ) {
    throw new StillgoodError(
      "bad-input",
      `${filename}: its aliases expand to over ${MOST_GROWTH} times its size. Nest fewer aliases, or move the repeated part to a \`{ file }\`.`,
    );
  }
  let lines: Map<string, number> | undefined;

  return {
    value,
    placeOf(path) {
      lines ??= linesByPath(source, events);
      for (let length = path.length; length > 0; length--) {
        const line = lines.get(path.slice(0, length).join("."));
        if (line) return `${filename}:${line}`;
      }
      return filename;
    },
    asTyped() {
      let texts: unknown;
      const restore = (part: unknown, path: readonly (string | number)[]): unknown => {
        if (Array.isArray(part)) return part.map((item, index) => restore(item, [...path, index]));
        if (isRecord(part)) return mapValues(part, (item, key) => restore(item, [...path, key]));
        if (typeof part !== "number" && typeof part !== "boolean") return part;
        texts ??= construct(yaml.FAILSAFE_SCHEMA);
        const text = path.reduce<unknown>(
          (parent, key) => (parent as Record<string, unknown> | undefined)?.[key],
          texts,
        );
        return typeof text === "string" ? spelled(text, part) : part;
      };
      return restore(value, []);
    },
  };
}

/** About how many characters a value takes with every alias written out. It visits each shared part once. */
function expandedSize(value: unknown, sizes = new Map<object, number>()): number {
  if (typeof value !== "object" || value === null) return String(value).length + 1;
  if (!sizes.has(value)) {
    // A value that is met again while it is being measured contains itself.
    sizes.set(value, Infinity);
    sizes.set(value, sum(Object.values(value).map((item) => expandedSize(item, sizes))) + 2);
  }
  return sizes.get(value)!;
}

export function toYaml(value: unknown): string {
  return yaml.dump(value, { lineWidth: -1, noRefs: true, skipInvalid: true });
}

function explained<T>(filename: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    const place = error.mark ? `${filename}:${error.mark.line + 1}` : filename;
    const advice = filename.endsWith(".json")
      ? "Check its commas, quotes and brackets, and remove any comment or code fence."
      : "Check the indentation (plain spaces, not tabs), and quote text that holds `: ` or starts with `{{`.";
    throw new StillgoodError("bad-input", `${place}: ${error.reason}. ${advice}`);
  }
}

function linesByPath(source: string, events: readonly yaml.Event[]): Map<string, number> {
  const lines = new Map<string, number>();
  const open: { path: string[]; isList: boolean; seen: number; key: string }[] = [];
  let line = 1;
  let counted = 0;
  for (const event of events) {
    if (event.type === yaml.EVENT_DOCUMENT) continue;
    if (event.type === yaml.EVENT_POP) {
      open.pop();
      continue;
    }
    const offset =
      "start" in event ? event.start : "valueStart" in event ? event.valueStart : event.anchorStart;
    for (; counted < offset; counted++) if (source[counted] === "\n") line++;

    const parent = open.at(-1);
    if (parent) {
      const isKey = !parent.isList && parent.seen % 2 === 0;
      if (parent.isList) parent.key = String(parent.seen);
      else if (isKey && event.type === yaml.EVENT_SCALAR) parent.key = yaml.getScalarValue(source, event);
      if (parent.isList || isKey) lines.set([...parent.path, parent.key].join("."), line);
      parent.seen++;
    }
    if ("start" in event) {
      const path = parent ? [...parent.path, parent.key] : [];
      open.push({ path, isList: event.type === yaml.EVENT_SEQUENCE, seen: 0, key: "" });
    }
  }
  return lines;
}
