import { StillgoodError } from "../common/errors.ts";
import { hashOf } from "../common/values.ts";
import { quote } from "../common/words.ts";
import type { CheckConfig } from "./check-schema.ts";
import type { SuiteFiles } from "./suite-files.ts";
import { placeholdersIn } from "./template.ts";

/** A check with its id, and with the files that it names read. */
export type Check = CheckConfig & {
  id: string;
  /** Covers all that decides a score. The threshold is left out: it is a rule about the score. */
  hash: string;
  /** The variables that it takes from a case, `expected` included. */
  needs: string[];
  rubricText?: string;
  jsonSchema?: Record<string, unknown>;
};
export type CheckOf<Type extends Check["type"]> = Extract<Check, { type: Type }>;

/** Gives each check an id that none of `earlier` has, and reads its files. */
export function loadChecks(
  configs: readonly CheckConfig[],
  earlier: readonly Check[],
  files: SuiteFiles,
  place: string,
): Check[] {
  const taken = new Set(earlier.map((check) => check.id));
  return configs.map((config) => {
    if (config.id && taken.has(config.id)) {
      throw new StillgoodError(
        "bad-suite",
        `${place}: two checks have the id ${quote(config.id)}. Rename one.`,
      );
    }
    let id = config.id ?? config.type;
    for (let number = 2; taken.has(id); number++) id = `${config.type}-${number}`;
    taken.add(id);
    return loadCheck(config, id, files, place);
  });
}

function loadCheck(config: CheckConfig, id: string, files: SuiteFiles, place: string): Check {
  const rubricText = config.type === "rubric" ? files.text(config.rubric) : undefined;
  const jsonSchema = config.type === "json-schema" && config.schema ? files.object(config.schema) : undefined;
  if (
    config.type === "custom" &&
    [config.module, config.command, config.function].filter(Boolean).length !== 1
  ) {
    throw new StillgoodError(
      "bad-suite",
      `${place}: check ${quote(id)} needs one of module, command or function.`,
    );
  }
  const code = config.type === "custom" ? files.codeHash(config) : undefined;
  const hash = hashOf({ ...config, id, threshold: undefined, rubric: rubricText, schema: jsonSchema, code });
  const needs = placeholdersIn([rubricText, referenceTemplate(config)]);
  return { ...config, id, hash, needs, rubricText, jsonSchema };
}

/** What a check compares a reply with, before a case's variables are filled in. */
export function referenceTemplate(check: CheckConfig): unknown {
  switch (check.type) {
    case "contains":
      return check.any ?? check.all ?? check.value ?? "{{expected}}";
    case "equals":
    case "regex":
    case "json-equals":
    case "number":
    case "similarity":
      return check.value === undefined ? "{{expected}}" : check.value;
    case "tool-call":
      return { name: check.name, arguments: check.arguments };
    case "custom":
      return check.value;
    case "json-schema":
    case "length":
    case "refusal":
    case "rubric":
      return undefined;
  }
}

export function thresholdOf(check: Check): number | undefined {
  return "threshold" in check ? check.threshold : undefined;
}
